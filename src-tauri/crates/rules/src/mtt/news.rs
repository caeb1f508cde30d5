//! What the room has lately been told. It is rebuilt by replay, so an undo withdraws it.

use std::collections::VecDeque;

use crate::poker::Seat;
use crate::{Instant, PlayerId};

pub(super) const KEPT: usize = 12;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Item {
    Seated { player: PlayerId, seat: Seat },
    Stays { player: PlayerId },
    Out { player: PlayerId },
    FinalTable,
    HeadsUp,
}

#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub(super) struct News(VecDeque<(Instant, Item)>);

impl News {
    /// News that comes true a second time replaces the first telling.
    pub(super) fn tell(&mut self, at: Instant, item: Item) {
        self.0.retain(|(_, told)| *told != item);
        if self.0.len() == KEPT {
            self.0.pop_front();
        }
        self.0.push_back((at, item));
    }

    /// Oldest first.
    pub(super) fn items(&self) -> impl Iterator<Item = (Instant, Item)> {
        self.0.iter().copied()
    }
}
