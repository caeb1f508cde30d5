//! A player's picture, and archiving and erasing them.

use std::path::Path;

use gyoji_rules::PlayerId;
use gyoji_sheets::Picture;
use gyoji_store::{Player, PlayerDetails, Presence, Profile};

use crate::files::read_picture;
use crate::roster::{Listed, number_of};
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

    /// For good, and in every record of theirs. Results show their number instead.
    pub fn erase_player(&mut self, id: PlayerId) -> Result<()> {
        let survivor = self.own_member(id)?.player.id;
        let ids: Vec<PlayerId> = self.roster.ids_of(survivor).collect();
        let blank = |&id: &PlayerId| {
            let details = PlayerDetails { name: number_of(survivor), ..Default::default() };
            let merged_into = (id != survivor).then_some(survivor);
            (
                Player { id, details, demo_game: None },
                Profile { picture: None, presence: Presence::Erased, merged_into },
            )
        };
        let blanks: Vec<_> = ids.iter().map(blank).collect();
        self.store.erase_players(&blanks)?;
        self.put_profiles(blanks);
        for game in self.open.values_mut() {
            game.shown_names.retain(|player, _| !ids.contains(player));
        }
        self.store.scrub().map_err(|error| Problem::ErasingUnfinished { detail: error.to_string() }.into())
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
