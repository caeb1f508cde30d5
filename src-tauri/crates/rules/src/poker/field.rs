//! The people in a tournament, with their entries and what they have paid.

use std::collections::HashMap;

use crate::{Money, PlayerId, count};

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Entrant {
    /// Rises with each first registration.
    pub(crate) order: u32,
    pub(crate) entries: u32,
    /// The rebuys that followed a knockout which still stands.
    comebacks: u32,
    pub(crate) paid: Money,
}

#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub(crate) struct Field {
    entrants: HashMap<PlayerId, Entrant>,
    entries: u32,
    registrations: u32,
}

impl Field {
    pub(crate) fn people(&self) -> u32 {
        count(self.entrants.len())
    }

    pub(crate) fn entries(&self) -> u32 {
        self.entries
    }

    pub(crate) fn get(&self, player: PlayerId) -> Option<Entrant> {
        self.entrants.get(&player).copied()
    }

    /// In order of registration.
    pub(crate) fn those(&self, chosen: impl Fn(&Entrant) -> bool) -> Vec<(PlayerId, Entrant)> {
        let mut entrants: Vec<_> =
            self.entrants.iter().filter(|(_, entrant)| chosen(entrant)).map(|(id, entrant)| (*id, *entrant)).collect();
        entrants.sort_unstable_by_key(|(_, entrant)| entrant.order);
        entrants
    }

    pub(crate) fn everyone(&self) -> Vec<(PlayerId, Entrant)> {
        self.those(|_| true)
    }

    pub(crate) fn enter(&mut self, player: PlayerId) {
        self.registrations += 1;
        let newcomer = Entrant { order: self.registrations, entries: 0, comebacks: 0, paid: Money::ZERO };
        self.entrants.entry(player).or_insert(newcomer).entries += 1;
        self.entries += 1;
    }

    pub(crate) fn withdraw_entry(&mut self, player: PlayerId) {
        let Some(entrant) = self.entrants.get_mut(&player) else { return };
        entrant.entries -= 1;
        self.entries -= 1;
        if entrant.entries == 0 {
            self.entrants.remove(&player);
        }
    }

    /// How many times the player can be knocked out: once for each entry and each comeback.
    pub(crate) fn lives(&self, player: PlayerId) -> u32 {
        self.get(player).map_or(0, |entrant| entrant.entries + entrant.comebacks)
    }

    pub(crate) fn count_comeback(&mut self, player: PlayerId, by: i32) {
        self.entrants.entry(player).and_modify(|it| it.comebacks = it.comebacks.saturating_add_signed(by));
    }

    pub(crate) fn credit(&mut self, player: PlayerId, amount: Money) {
        if let Some(entrant) = self.entrants.get_mut(&player) {
            entrant.paid += amount;
        }
    }
}

impl Entrant {
    /// Negative when they are owed.
    pub(crate) fn owes(&self, buy_in: Money) -> Money {
        buy_in * self.entries - self.paid
    }
}
