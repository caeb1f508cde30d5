//! Changing the roster: first in the store, and then in memory.

use gyoji_rules::PlayerId;
use gyoji_store::{ImportStep, Player, Presence, Profile, RosterChange};

use super::{IndexedPlayer, Roster};
use crate::Result;
use crate::shared::Shared;

impl Roster {
    pub(crate) fn save_players(&mut self, shared: &mut Shared, players: Vec<Player>) -> Result<()> {
        shared.write(|store| store.save_players(&players))?;
        players.into_iter().for_each(|player| self.put(player));
        Ok(())
    }

    pub(crate) fn save_profiles(&mut self, shared: &mut Shared, records: Vec<(Player, Profile)>) -> Result<()> {
        shared.write(|store| store.save_profiles(&records))?;
        self.apply_profiles(records);
        Ok(())
    }

    /// For a change that goes with no game's command.
    pub(crate) fn save_change(&mut self, shared: &mut Shared, change: RosterChange) -> Result<()> {
        shared.write(|store| store.save_roster_change(&change))?;
        self.apply(change);
        Ok(())
    }

    /// For those who have just registered. If it fails their entries stand, and they can be brought back by hand.
    pub(crate) fn unarchive(&mut self, shared: &mut Shared, players: &[PlayerId]) {
        let listed = players.iter().filter_map(|&id| self.get(id));
        let archived = listed.filter(|it| it.profile.presence == Presence::Archived).map(IndexedPlayer::copy);
        let back: Vec<_> =
            archived.map(|(player, it)| (player, Profile { presence: Presence::Active, ..it })).collect();
        if !back.is_empty() {
            self.save_profiles(shared, back).ok();
        }
    }

    /// The change must already be stored.
    pub(crate) fn apply(&mut self, RosterChange { newcomers, import }: RosterChange) {
        newcomers.into_iter().for_each(|player| self.put(player));
        match import {
            Some(ImportStep::Made { filled, .. }) => filled.into_iter().for_each(|(player, _)| self.put(player)),
            Some(ImportStep::TakenBack { leavers, emptied, .. }) => {
                emptied.into_iter().for_each(|player| self.put(player));
                self.forget_all(&leavers);
            }
            None => {}
        }
    }

    /// The records must already be stored.
    pub(crate) fn apply_profiles(&mut self, records: Vec<(Player, Profile)>) {
        records.into_iter().for_each(|(player, profile)| self.put_with(player, profile));
    }
}
