//! What the room has lately been told. It is rebuilt by replay, so an undo withdraws it.

use std::collections::VecDeque;

use super::{Event, Mtt};
use crate::poker::{PokerGame, Seat, Status};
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
pub(super) struct Announcements {
    items: VecDeque<(Instant, Item)>,
    /// When the field last shrank, and from how many.
    thinned: Option<(Instant, u32)>,
}

impl Announcements {
    /// If the same announcement is made again, it replaces the earlier one.
    pub(super) fn tell(&mut self, at: Instant, item: Item) {
        self.items.retain(|(_, told)| *told != item);
        if self.items.len() == KEPT {
            self.items.pop_front();
        }
        self.items.push_back((at, item));
    }

    /// Oldest first.
    pub(super) fn items(&self) -> impl Iterator<Item = (Instant, Item)> {
        self.items.iter().copied()
    }
}

impl Mtt {
    pub(super) fn announce(&mut self, event: &Event, at: Instant) {
        match event {
            &Event::Seated { player, seat } => self.announcements.tell(at, Item::Seated { player, seat }),
            &Event::Forfeited { player, .. } => self.announcements.tell(at, Item::Out { player }),
            Event::Eliminated { players, .. } => {
                players.iter().for_each(|&player| self.announcements.tell(at, Item::Out { player }));
            }
            Event::MovesPlanned { withdrawn, .. } => {
                withdrawn.iter().for_each(|&player| self.announcements.tell(at, Item::Stays { player }));
            }
            _ => {}
        }
    }

    /// Adds the announcements for a command, given how things stood before it.
    pub(super) fn announce_milestones(&mut self, status: Status, remaining: u32, at: Instant) {
        if self.remaining() < remaining {
            self.announcements.thinned = Some((at, remaining));
        }
        match (status, self.status()) {
            (Status::Running, Status::FinalTable) => self.announcements.tell(at, Item::FinalTable),
            (Status::Running | Status::FinalTable, Status::HeadsUp) => self.announcements.tell(at, Item::HeadsUp),
            _ => {}
        }
    }

    /// When the last to go out burst the bubble. It is worked out for a view, so that a replay never divides a pool.
    pub(super) fn bubble_burst_at(&self, paid_places: u32) -> Option<Instant> {
        let (at, before) = self.announcements.thinned?;
        // Heads-up has its own announcement.
        let is_news = self.has_prizes() && self.remaining() > 2 && !self.status().is_over() && self.deal.is_none();
        (is_news && (self.remaining()..before).contains(&paid_places)).then_some(at)
    }
}
