//! The room's sounds, and when the clock calls for one.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::{ClockView, Countdown};
use crate::{Instant, Span};

const LAST_MINUTE: Span = Span::minutes(1);
/// A cue that was missed by more than this, as in a sleep, stays silent.
pub(crate) const FRESH: Span = Span::seconds(3);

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

impl ClockView {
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
