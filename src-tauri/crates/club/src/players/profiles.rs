//! A player's picture, and archiving and erasing them.

use std::path::Path;

use gyoji_rules::PlayerId;
use gyoji_sheets::Picture;
use gyoji_store::{Presence, Profile, StoreError};

use super::PlayersMut;
use crate::branding::BrandingState;
use crate::files::read_picture;
use crate::roster::{IndexedPlayer, Roster};
use crate::{Problem, Result};

const PORTRAIT_PIXELS: u32 = 512;

/// Reading a large photo is slow, so it is done without the club.
pub fn read_portrait(path: &Path) -> Result<Picture> {
    read_picture(path, PORTRAIT_PIXELS)
}

impl PlayersMut<'_> {
    /// A picture that a merged record lent stays with that record when it is replaced, and goes when it is removed.
    pub fn set_picture(&mut self, id: PlayerId, picture: Option<&Picture>) -> Result<()> {
        let kept = self.roster.unerased_member(id)?;
        let lenders = (self.roster.merged_into(kept.player.id))
            .filter(|record| picture.is_none() && record.profile.picture == kept.profile.picture);
        let records: Vec<_> = lenders.chain([kept]).map(IndexedPlayer::copy).collect();
        let ids: Vec<_> = records.iter().map(|(player, _)| player.id).collect();
        let picture = self.shared.write(|store| store.set_picture_of(&ids, picture.map(|it| &it.bytes[..])))?;
        self.roster
            .apply_profiles(records.into_iter().map(|(player, it)| (player, Profile { picture, ..it })).collect());
        Ok(())
    }

    pub fn set_archived(&mut self, id: PlayerId, is_archived: bool) -> Result<()> {
        let (player, profile) = self.roster.unerased_member(id)?.copy();
        let presence = if is_archived { Presence::Archived } else { Presence::Active };
        self.roster.save_profiles(self.shared, vec![(player, Profile { presence, ..profile })])
    }

    /// Erases the details in every record of theirs, which cannot be undone. Results show their number instead. The
    /// backups and other files take longer, and are left to
    /// [`Backups::finish_erasing`](crate::Backups::finish_erasing), which must follow.
    pub fn erase(&mut self, id: PlayerId) -> Result<()> {
        let records: Vec<PlayerId> = self.roster.ids_of(self.roster.own_member(id)?.player.id).collect();
        self.erase_records(&records).map_err(|error| Problem::ErasingUnfinished { detail: error.to_string() }.into())
    }

    fn erase_records(&mut self, records: &[PlayerId]) -> std::result::Result<(), StoreError> {
        let rewritten = self.shared.write(|store| store.erase_person(records))?;
        // Their name may also have stood in others' notes, the house rules, and the names and messages of games.
        *self.roster = Roster::read(self.shared.store())?;
        *self.branding = BrandingState::read(self.shared.store())?;
        self.games_mut().forget_erased(records, &rewritten)?;
        self.shared.store_without_edition().scrub()
    }
}
