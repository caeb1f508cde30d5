//! A point in a structure, and how it moves.

use serde::{Deserialize, Serialize};

use crate::{Period, Span, Structure, count};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    /// The structure's row, from 0.
    pub(crate) period: u32,
    /// The row's length, with any time that was added or taken off.
    pub(crate) length: Span,
    pub(crate) elapsed: Span,
    /// The last level ran out and began again.
    pub(crate) repeated: bool,
}

impl Position {
    pub(crate) fn start_of(period: u32, structure: &Structure) -> Self {
        let row = period.min(structure.last_period());
        let length = structure.get(row).map_or(Span::minutes(1), Period::length);
        Self { period: row, length, elapsed: Span::ZERO, repeated: period > row }
    }

    pub(crate) fn left(self) -> Span {
        self.length - self.elapsed
    }

    /// A period is over at the very millisecond that its time runs out.
    pub(crate) fn after(mut self, mut span: Span, structure: &Structure) -> Self {
        while span >= self.left() {
            span = span - self.left();
            self = self.next(structure);
            if self.repeated {
                span = Span(span.0 % self.length.0);
            }
        }
        self.elapsed += span;
        self
    }

    /// The same for time that is taken off for play, which stops where a break begins.
    pub(crate) fn after_play(self, span: Span, structure: &Structure) -> Self {
        let next_break = (self.period..=structure.last_period()).find(|&row| structure.is_break(row));
        let until_break = match next_break {
            Some(row) if row == self.period => Span::ZERO,
            Some(row) => self.until_start_of(row, structure),
            None => span,
        };
        self.after(span.min(until_break), structure)
    }

    /// Taking off more than is left ends the period, and takes nothing from the next.
    pub(crate) fn lengthened(self, by: Span, structure: &Structure) -> Self {
        let length = self.length + by;
        if length > self.elapsed { Self { length, ..self } } else { self.next(structure) }
    }

    /// The same level or break in an edited structure, with the time already played in it.
    pub(crate) fn carried_over(self, old: &Structure, new: &Structure) -> Self {
        // If only earlier rows came or went, the clock stays with its own row, so that the blinds in play hold.
        let (played, to_come) = old.0.split_at((self.period as usize).min(old.0.len()));
        if let Some(before) =
            new.0.strip_suffix(to_come).filter(|_| new.0.get(..=played.len()) != old.0.get(..=played.len()))
        {
            return Self { period: count(before.len()), ..self };
        }
        let level = old.levels_through(self.period);
        let breaks_into = self.period - old.period_of_level(level);
        let level_row = new.period_of_level(level);
        let breaks = (level_row + 1..).take_while(|&row| new.is_break(row));
        let last_break = breaks.last().unwrap_or(level_row);
        let period = level_row + breaks_into;
        if period > last_break {
            return Self::start_of(last_break + 1, new);
        }
        let change = Self::start_of(period, new).length - Self::start_of(self.period, old).length;
        // If the level itself was cut off, the new last level has been played already.
        let repeated = self.repeated || new.levels_through(period) < level;
        Self { period, repeated, ..self }.lengthened(change, new)
    }

    /// How long until a level ends, or `None` if it has. Level 0 ends as play begins.
    pub(crate) fn until_end_of_level(self, level: u32, structure: &Structure) -> Option<Span> {
        let period = structure.period_of_level(level);
        let ended = level == 0 || self.period > period || (self.period == period && self.repeated);
        (!ended).then(|| self.until_start_of(period + 1, structure))
    }

    /// The same, with any break that follows the level.
    pub(crate) fn until_end_of_break_after(self, level: u32, structure: &Structure) -> Option<Span> {
        let row = structure.period_of_level(level);
        match (row + 1..).take_while(|&row| structure.is_break(row)).last() {
            Some(last_break) => (self.period <= last_break).then(|| self.until_start_of(last_break + 1, structure)),
            None => self.until_end_of_level(level, structure),
        }
    }

    pub(crate) fn until_start_of(self, period: u32, structure: &Structure) -> Span {
        self.left() + (self.period + 1..period).filter_map(|row| structure.get(row)).map(Period::length).sum()
    }

    fn next(self, structure: &Structure) -> Self {
        Self::start_of(self.period + 1, structure)
    }
}
