//! The end of a day: when it comes, what was bagged, and where the clock stopped.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use specta::Type;

use super::DayEnd;
use crate::clock::{Clock, Position};
use crate::mtt::Mtt;
use crate::prizes::WHOLE;
use crate::{Chips, Instant, PlayerId, Span, Structure};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Bag {
    pub player: PlayerId,
    pub stack: Chips,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(in crate::mtt) struct Bagging {
    /// In order of id.
    pub(in crate::mtt) bags: Vec<Bag>,
    pub(in crate::mtt) counted: Chips,
    pub(in crate::mtt) stop: Stop,
    /// The next day's seats have been drawn, and its clock has not yet run.
    pub(in crate::mtt) is_redrawn: bool,
}

/// Where play stopped. It names a level and not a row, since flights may have their breaks in other places.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stop {
    pub(in crate::mtt) level: u32,
    /// `None` if the level had not begun.
    left: Option<Span>,
}

impl Stop {
    fn before(level: u32) -> Self {
        Self { level, left: None }
    }

    pub(in crate::mtt) fn earliest(stops: impl Iterator<Item = Self>) -> Option<Self> {
        stops.min_by_key(|stop| (stop.level, stop.left.map(Reverse)))
    }

    /// A clock that stands here.
    pub(in crate::mtt) fn clock(self, structure: &Structure, now: Instant) -> Clock {
        let mut clock = Clock::new(structure, now);
        clock.set(self.position(structure), None, now);
        clock
    }

    pub(in crate::mtt) fn position(self, structure: &Structure) -> Position {
        let start = Position::start_of(structure.period_of_level(self.level), structure);
        let left = self.left.unwrap_or(start.length);
        let length = start.length.max(left);
        Position { length, elapsed: length - left, ..start }
    }
}

impl Mtt {
    pub fn is_flight(&self) -> bool {
        self.days.is_flight
    }

    /// Empty unless play has stopped for the night.
    pub fn bags(&self) -> &[Bag] {
        self.days.bagging.as_ref().map_or(&[], |bagging| &bagging.bags)
    }

    /// Whether the stacks are those that were bagged, and the next day has not started.
    pub fn is_between_days(&self) -> bool {
        self.days.bagging.is_some() || (self.days.carried.entries > 0 && self.clock.is_none())
    }

    /// Whether everyone has left the tables, and has no seat yet for the next day.
    pub(in crate::mtt) fn are_tables_empty(&self) -> bool {
        self.days.bagging.as_ref().is_some_and(|bagging| !bagging.is_redrawn)
    }

    /// The setting is for the first day only.
    pub(in crate::mtt) fn day_end(&self) -> Option<DayEnd> {
        self.settings.day_ends.filter(|_| self.days.number() == 1 && !self.cancelled)
    }

    /// How many go through from a day that plays to a share of its entries.
    pub(in crate::mtt) fn plays_down_to(&self) -> Option<u32> {
        let DayEnd::AtShare { share } = self.day_end()? else { return None };
        let through = (u64::from(self.entries()) * u64::from(share)).div_ceil(WHOLE.unsigned_abs());
        u32::try_from(through).ok().filter(|&through| through > 0)
    }

    pub(in crate::mtt) fn is_time_to_bag(&self, now: Instant) -> bool {
        let has_ended = match self.day_end() {
            Some(DayEnd::AfterLevel { level }) => self.until_end_of_level(level, now).is_none(),
            _ => self.plays_down_to().is_some_and(|through| self.remaining() <= through) && !self.entries_open(now),
        };
        has_ended && self.clock.is_some() && self.days.bagging.is_none() && self.outcome.is_none()
    }

    /// The clock may run on while the chips are counted. The last hands finish their level, whatever it shows.
    pub(in crate::mtt) fn stop_at(&self, now: Instant) -> Stop {
        let (position, structure) = (self.position(now), &self.settings.structure);
        let level = structure.levels_through(position.period);
        let is_untouched = position == Position::start_of(position.period, structure);
        match self.day_end() {
            Some(DayEnd::AfterLevel { level: last }) if level > last => Stop::before(last + 1),
            _ if structure.is_break(position.period) || self.days.last_hands.is_some() => Stop::before(level + 1),
            _ => Stop { level, left: Some(position.left()).filter(|_| !is_untouched) },
        }
    }

    pub(in crate::mtt) fn bag_up(&mut self, bags: &[Bag], stop: Stop) {
        bags.iter().for_each(|bag| self.stacks.set(bag.player, Some(bag.stack)));
        let counted = Chips(bags.iter().map(|bag| bag.stack.0).sum());
        let is_redrawn = self.days.bagging.as_ref().is_some_and(|bagging| bagging.is_redrawn);
        if self.days.bagging.is_none() {
            self.away_since.clear();
        }
        let mut bags = bags.to_vec();
        bags.sort_unstable_by_key(|bag| bag.player);
        self.days.bagging = Some(Bagging { bags, counted, stop, is_redrawn });
        self.floor.end_day();
    }

    /// From here on the counts are the truth, whatever the books had expected.
    pub(in crate::mtt) fn begin_next_day(&mut self) {
        if let Some(bagging) = self.days.bagging.take() {
            self.floor.chips_added += bagging.counted.0 - self.chips_by_the_books().0;
            self.days.later_fields.push(crate::count(bagging.bags.len()));
            self.days.last_hands = None;
        }
    }
}
