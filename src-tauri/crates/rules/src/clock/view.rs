//! The clock as a window draws it. The view stays the same from one boundary to the next.

use serde::Serialize;
use specta::Type;

use super::Clock;
use crate::{Blinds, Instant, Period, Span, Structure};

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
}
