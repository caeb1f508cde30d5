//! The chip counts that have been typed in.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Chips, PlayerId};

#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub(super) struct Stacks {
    by_player: BTreeMap<PlayerId, Chips>,
    /// Every view shows the largest and the smallest, and must not look through 25,000 for them.
    by_size: BTreeSet<(Chips, PlayerId)>,
}

impl Stacks {
    pub(super) fn of(&self, player: PlayerId) -> Option<Chips> {
        self.by_player.get(&player).copied()
    }

    pub(super) fn largest(&self) -> Option<(Chips, PlayerId)> {
        self.by_size.last().copied()
    }

    pub(super) fn largest_first(&self) -> impl Iterator<Item = (Chips, PlayerId)> {
        self.by_size.iter().rev().copied()
    }

    /// With a single count there is a largest stack but no smallest.
    pub(super) fn smallest(&self) -> Option<(Chips, PlayerId)> {
        self.by_size.first().copied().filter(|_| self.by_size.len() > 1)
    }

    /// `None` forgets the count.
    pub(super) fn set(&mut self, player: PlayerId, stack: Option<Chips>) {
        if let Some(old) = self.by_player.remove(&player) {
            self.by_size.remove(&(old, player));
        }
        if let Some(stack) = stack {
            self.by_player.insert(player, stack);
            self.by_size.insert((stack, player));
        }
    }
}
