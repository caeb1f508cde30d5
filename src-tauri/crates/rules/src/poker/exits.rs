//! The order in which players went out. Places follow from it.

use super::{Correction, Slot};
use crate::{Chips, PlayerId};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Exit {
    player: PlayerId,
    /// Neighbours with the same number tie.
    tie: u32,
    /// The chips that left with a forfeit.
    forfeited: Option<Chips>,
    /// By a re-entry. It is kept, because voiding that re-entry brings it back.
    erased: bool,
}

/// The first one out comes first.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub(crate) struct Exits {
    exits: Vec<Exit>,
    ties: u32,
    chips_forfeited: i64,
}

impl Exits {
    pub(crate) fn chips_forfeited(&self) -> Chips {
        Chips(self.chips_forfeited)
    }

    /// Groups of players who tie, from the best placed to the worst.
    pub(crate) fn best_first(&self) -> impl Iterator<Item = Vec<PlayerId>> {
        self.exits
            .chunk_by(|one, other| one.tie == other.tie)
            .rev()
            .map(|tied| tied.iter().filter(|exit| !exit.erased).map(|exit| exit.player).collect::<Vec<_>>())
            .filter(|tied| !tied.is_empty())
    }

    pub(crate) fn add(&mut self, players: &[PlayerId], forfeited: Option<Chips>) {
        let tie = self.new_tie();
        self.exits.extend(players.iter().map(|&player| Exit { player, tie, forfeited, erased: false }));
        self.chips_forfeited += forfeited.unwrap_or_default().0;
    }

    pub(crate) fn erase(&mut self, player: PlayerId) {
        if let Some(index) = self.index_of(player) {
            self.exits[index].erased = true;
        }
    }

    /// Drops the finish of the player's latest entry, and brings back that of the entry before.
    pub(crate) fn void_entry(&mut self, player: PlayerId) {
        self.remove(player);
        if let Some(earlier) = self.exits.iter_mut().rfind(|exit| exit.player == player) {
            earlier.erased = false;
        }
    }

    pub(crate) fn correct(&mut self, correction: Correction) {
        match correction {
            Correction::GiveTo { player, other } => {
                let holders = [(self.index_of(player), other), (self.index_of(other), player)];
                for (index, holder) in holders {
                    if let Some(index) = index {
                        self.exits[index].player = holder;
                    }
                }
            }
            Correction::Reorder { player, slot, other } | Correction::Insert { player, slot, other } => {
                let forfeited = self.index_of(player).and_then(|index| self.exits.remove(index).forfeited);
                self.place(player, forfeited, slot, other);
            }
            Correction::Remove { player } => self.remove(player),
        }
    }

    fn place(&mut self, player: PlayerId, forfeited: Option<Chips>, slot: Slot, other: PlayerId) {
        let Some(beside) = self.index_of(other) else { return };
        let their_tie = self.exits[beside].tie;
        let in_their_tie = |exit: &&Exit| exit.tie == their_tie;
        let (index, tie) = match slot {
            Slot::Tied => (beside, their_tie),
            Slot::Above => (beside + self.exits[beside..].iter().take_while(in_their_tie).count(), self.new_tie()),
            Slot::Below => {
                (beside - self.exits[..beside].iter().rev().take_while(in_their_tie).count(), self.new_tie())
            }
        };
        self.exits.insert(index, Exit { player, tie, forfeited, erased: false });
    }

    fn remove(&mut self, player: PlayerId) {
        if let Some(index) = self.index_of(player) {
            self.chips_forfeited -= self.exits.remove(index).forfeited.unwrap_or_default().0;
        }
    }

    fn index_of(&self, player: PlayerId) -> Option<usize> {
        self.exits.iter().rposition(|exit| exit.player == player && !exit.erased)
    }

    fn new_tie(&mut self) -> u32 {
        self.ties += 1;
        self.ties
    }
}
