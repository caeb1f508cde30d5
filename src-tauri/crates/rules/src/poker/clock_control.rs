//! The director's controls for a clock that has started.

use serde::{Deserialize, Serialize};

use crate::clock::{Clock, Position, Shortened};
use crate::refusal::ensure;
use crate::{Instant, Refusal, Span, Structure};

const MAX_PERIOD_HOURS: u32 = 48;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ClockChange {
    Paused,
    Resumed,
    Set { to: Position, cause: ClockCause },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ClockCause {
    Adjusted {
        by: Span,
    },
    /// `None` is a break.
    Stepped {
        level: Option<u32>,
    },
    GapReturned {
        gap: Span,
    },
    StructureEdited {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        shortened: Option<Shortened>,
    },
    /// During hand-for-hand.
    HandPlayed,
    /// To where the next day resumes.
    DayEnded,
}

/// The commands for the clock, which both poker games decide alike.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum ClockControl {
    Pause,
    Resume,
    AdjustTime { by: Span },
    GoToPeriod { period: u32 },
    GiveBack { gap: Span },
}

impl ClockControl {
    pub(crate) fn go_to_level(level: u32, structure: &Structure) -> Result<Self, Refusal> {
        let period = (0..).zip(structure.schedule()).find(|(_, row)| row.level == Some(level));
        period.map(|(period, _)| Self::GoToPeriod { period }).ok_or(Refusal::NoSuchPeriod)
    }
}

impl ClockCause {
    pub(crate) fn shortened(self) -> Option<Shortened> {
        if let Self::StructureEdited { shortened } = self { shortened } else { None }
    }
}

impl Clock {
    /// The clock stays in its level. If an earlier edit ended a level too soon, giving it its time back returns to it.
    pub(crate) fn follow_edit(&self, old: &Structure, new: &Structure, now: Instant) -> ClockChange {
        let (here, has_same_rows) = (self.position(old, now), old.0.len() == new.0.len());
        let earlier = self.shortened(now).filter(|_| has_same_rows);
        let to = earlier.and_then(|it| it.position_in(new)).unwrap_or_else(|| here.carried_over(old, new));
        let shortened = earlier.or_else(|| Shortened::by_edit(here, old, new).filter(|_| has_same_rows));
        ClockChange::Set { to, cause: ClockCause::StructureEdited { shortened } }
    }

    pub(crate) fn decide(
        &self,
        control: ClockControl,
        structure: &Structure,
        now: Instant,
    ) -> Result<ClockChange, Refusal> {
        match control {
            ClockControl::Pause => ensure(self.is_running(), Refusal::AlreadyPaused).map(|()| ClockChange::Paused),
            ClockControl::Resume => ensure(!self.is_running(), Refusal::NotPaused).map(|()| ClockChange::Resumed),
            ClockControl::AdjustTime { by } => {
                let position = self.position(structure, now);
                ensure(by != Span::ZERO, Refusal::NothingToChange)?;
                let limit = Span::minutes(MAX_PERIOD_HOURS * 60);
                let in_range = position.left() + by <= limit && by + limit >= Span::ZERO;
                ensure(in_range, Refusal::TimeOutOfRange { max_hours: MAX_PERIOD_HOURS })?;
                Ok(ClockChange::Set { to: position.lengthened(by, structure), cause: ClockCause::Adjusted { by } })
            }
            ClockControl::GoToPeriod { period } => {
                let blinds = structure.get(period).ok_or(Refusal::NoSuchPeriod)?.blinds();
                let level = blinds.map(|_| structure.levels_through(period));
                Ok(ClockChange::Set { to: Position::start_of(period, structure), cause: ClockCause::Stepped { level } })
            }
            ClockControl::GiveBack { gap } => {
                ensure(gap > Span::ZERO, Refusal::NothingToChange)?;
                let to = self.position_without(gap, structure, now);
                Ok(ClockChange::Set { to, cause: ClockCause::GapReturned { gap } })
            }
        }
    }
}
