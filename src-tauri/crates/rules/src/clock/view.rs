//! The clock as a window draws it. The view stays the same from one boundary to the next.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::Clock;
use crate::{Blinds, Instant, Period, Span, Structure};

const LAST_MINUTE: Span = Span::minutes(1);
/// A cue that was missed by more than this, as in a sleep, stays silent.
pub(crate) const FRESH: Span = Span::seconds(3);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Countdown {
    Running { until: Instant },
    Held { left: Span },
}

impl Countdown {
    pub fn left(self, now: Instant) -> Span {
        match self {
            Self::Running { until } => until - now,
            Self::Held { left } => left,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct ClockView {
    /// The structure's row, from 0.
    pub period: u32,
    pub periods: u32,
    /// Both `None` during a break.
    pub level: Option<u32>,
    pub blinds: Option<Blinds>,
    /// The level after this period; `None` in the last, whose blinds repeat.
    pub next_blinds: Option<Blinds>,
    /// The last level ran out and began again.
    pub repeated: bool,
    pub length: Span,
    pub left: Countdown,
    pub next_break: Option<Countdown>,
}

/// A sound for the room.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    Level,
    Break,
    LastMinute,
    Move,
    Winner,
    /// The reel begins to turn, and stops on a usual, a rare or a very rare multiplier.
    Spin,
    Prize,
    BigPrize,
    Jackpot,
    Timeout,
    /// A quiz's answers.
    Correct,
    Wrong,
}

impl Clock {
    pub(crate) fn view(&self, structure: &Structure, now: Instant) -> ClockView {
        let position = self.position(structure, now);
        let blinds = structure.get(position.period).and_then(Period::blinds);
        let later = || (position.period + 1..).map_while(|row| Some((row, structure.get(row)?.blinds())));
        let next_break = later().find(|(_, blinds)| blinds.is_none());
        ClockView {
            period: position.period,
            periods: structure.last_period() + 1,
            level: blinds.map(|_| structure.levels_through(position.period)),
            blinds,
            next_blinds: later().find_map(|(_, blinds)| blinds),
            repeated: position.repeated,
            length: position.length,
            left: self.countdown(position.left(), now),
            next_break: next_break.map(|(row, _)| self.countdown(position.until_start_of(row, structure), now)),
        }
    }
}

impl ClockView {
    pub fn is_running(&self) -> bool {
        matches!(self.left, Countdown::Running { .. })
    }

    /// The next moment at which the view changes or a cue is due.
    pub fn next_boundary(&self, now: Instant) -> Option<Instant> {
        let Countdown::Running { until } = self.left else { return None };
        Some(if until - LAST_MINUTE > now { until - LAST_MINUTE } else { until })
    }

    /// Whether this level or break began a moment ago.
    pub(crate) fn has_just_turned(&self, now: Instant) -> bool {
        self.length - self.left.left(now) < FRESH
    }

    /// The sound for what the clock passed between an earlier look and this one.
    pub(crate) fn cue(&self, now: Instant, earlier: &Self, earlier_at: Instant) -> Option<Cue> {
        let (left, earlier_left) = (self.left.left(now), earlier.left.left(earlier_at));
        if self.period != earlier.period {
            let cue = if self.level.is_some() { Cue::Level } else { Cue::Break };
            return self.has_just_turned(now).then_some(cue);
        }
        (earlier_left > LAST_MINUTE && left <= LAST_MINUTE && LAST_MINUTE - left < FRESH).then_some(Cue::LastMinute)
    }
}
