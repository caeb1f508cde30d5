//! A player's picture, and archiving and erasing them.

use std::path::Path;

use gyoji_rules::PlayerId;
use gyoji_sheets::Picture;
use gyoji_store::{Player, Presence, Profile, StoreError};
use serde::de::IgnoredAny;

use crate::files::read_picture;
use crate::played::Played;
use crate::roster::{Listed, Roster};
use crate::{Club, Problem, Result};

const PORTRAIT_PIXELS: u32 = 512;

/// It needs no club, so a large photo does not hold one up.
pub fn read_portrait(path: &Path) -> Result<Picture> {
    read_picture(path, PORTRAIT_PIXELS)
}

impl Club {
    /// A picture that a merged record lent stays with that record when it is replaced, and goes when it is removed.
    pub fn set_player_picture(&mut self, id: PlayerId, picture: Option<&Picture>) -> Result<()> {
        let kept = self.named_member(id)?;
        let lenders = (self.roster.merged_into(kept.player.id))
            .filter(|record| picture.is_none() && record.profile.picture == kept.profile.picture);
        let records: Vec<_> = lenders.chain([kept]).map(Listed::copy).collect();
        let ids: Vec<_> = records.iter().map(|(player, _)| player.id).collect();
        let picture = self.store.set_picture_of(&ids, picture.map(|it| &it.bytes[..]))?;
        self.put_profiles(records.into_iter().map(|(player, it)| (player, Profile { picture, ..it })).collect());
        Ok(())
    }

    pub fn set_archived(&mut self, id: PlayerId, is_archived: bool) -> Result<()> {
        let (player, profile) = self.named_member(id)?.copy();
        let presence = if is_archived { Presence::Archived } else { Presence::Active };
        self.save_profiles(vec![(player, Profile { presence, ..profile })])
    }

    /// For good, and in every record of theirs. Results show their number instead. The backups and other files take
    /// longer, and are left to [`Backups::finish_erasing`](crate::Backups::finish_erasing), which must follow.
    pub fn erase_player(&mut self, id: PlayerId) -> Result<()> {
        let records: Vec<PlayerId> = self.roster.ids_of(self.own_member(id)?.player.id).collect();
        self.erase_records(&records).map_err(|error| Problem::ErasingUnfinished { detail: error.to_string() }.into())
    }

    fn erase_records(&mut self, records: &[PlayerId]) -> std::result::Result<(), StoreError> {
        let rewritten = self.store.erase_person(records)?;
        self.note_change();
        // Their name may also have stood in others' notes, and in the names and messages of games.
        (self.roster, self.contests) = (Roster::read(&self.store)?, self.store.contests()?);
        for (row, _) in self.store.games::<IgnoredAny>()? {
            if let Some(open) = self.open.get_mut(&row.id) {
                open.shown_names.retain(|player, _| !records.contains(player));
                if rewritten.contains(&row.id) {
                    open.record = Played::read(&self.store, &row)?;
                }
            }
            self.catalogue.entry(row.id).and_modify(|game| game.row = row);
        }
        self.store.scrub()
    }

    /// Whoever registers is no longer archived.
    pub(crate) fn welcome_back(&mut self, players: &[PlayerId]) {
        let listed = players.iter().filter_map(|&id| self.roster.get(id));
        let archived = listed.filter(|it| it.profile.presence == Presence::Archived).map(Listed::copy);
        let back: Vec<_> =
            archived.map(|(player, it)| (player, Profile { presence: Presence::Active, ..it })).collect();
        if !back.is_empty() {
            // If this fails their entry still stands, and they can be brought back by hand.
            self.save_profiles(back).ok();
        }
    }

    /// One of the club's own, and not a demo's.
    pub(crate) fn own_member(&self, id: PlayerId) -> Result<&Listed> {
        Ok(self.roster.get(id).filter(|it| it.player.demo_game.is_none()).ok_or(Problem::UnknownPlayer { id })?)
    }

    /// One of the club's own who is not erased.
    pub(crate) fn named_member(&self, id: PlayerId) -> Result<&Listed> {
        self.roster.check_not_erased(id)?;
        self.own_member(id)
    }

    pub(crate) fn save_profiles(&mut self, records: Vec<(Player, Profile)>) -> Result<()> {
        self.store.save_profiles(&records)?;
        self.put_profiles(records);
        Ok(())
    }

    pub(crate) fn put_profiles(&mut self, records: Vec<(Player, Profile)>) {
        records.into_iter().for_each(|(player, profile)| self.roster.put_with(player, profile));
        self.note_change();
    }
}
