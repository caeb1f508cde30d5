//! Chips that were given for nothing, as for coming early.

use std::collections::BTreeMap;

use crate::{Chips, PlayerId};

/// A player, and which of their entries is meant, counted from 1.
pub(super) type EntryOf = (PlayerId, u32);

#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub(super) struct Bonuses {
    by_entry: BTreeMap<EntryOf, i64>,
    /// Kept, since every view shows the chips in play.
    total: i64,
}

impl Bonuses {
    pub(super) fn total(&self) -> Chips {
        Chips(self.total)
    }

    pub(super) fn of(&self, entry: EntryOf) -> Chips {
        Chips(self.by_entry.get(&entry).copied().unwrap_or(0))
    }

    pub(super) fn give(&mut self, entry: EntryOf, Chips(chips): Chips) {
        *self.by_entry.entry(entry).or_default() += chips;
        self.total += chips;
    }

    pub(super) fn void(&mut self, entry: EntryOf) {
        self.total -= self.by_entry.remove(&entry).unwrap_or(0);
    }
}
