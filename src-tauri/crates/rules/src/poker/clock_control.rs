//! The director's controls for a clock that has started.

use serde::{Deserialize, Serialize};

use super::Command;
use crate::clock::{Clock, Position};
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
    StructureEdited,
    /// During hand-for-hand.
    HandPlayed,
}

impl Clock {
    pub(crate) fn decide(
        &self,
        command: &Command,
        structure: &Structure,
        now: Instant,
    ) -> Result<ClockChange, Refusal> {
        match *command {
            Command::Pause => ensure(self.is_running(), Refusal::AlreadyPaused).map(|()| ClockChange::Paused),
            Command::Resume => ensure(!self.is_running(), Refusal::NotPaused).map(|()| ClockChange::Resumed),
            Command::AdjustTime { by } => {
                let position = self.position(structure, now);
                ensure(by != Span::ZERO, Refusal::NothingToChange)?;
                let limit = Span::minutes(MAX_PERIOD_HOURS * 60);
                let in_range = position.left() + by <= limit && by + limit >= Span::ZERO;
                ensure(in_range, Refusal::TimeOutOfRange { max_hours: MAX_PERIOD_HOURS })?;
                Ok(ClockChange::Set { to: position.lengthened(by, structure), cause: ClockCause::Adjusted { by } })
            }
            Command::GoToPeriod { period } => {
                let blinds = structure.get(period).ok_or(Refusal::NoSuchPeriod)?.blinds();
                let level = blinds.map(|_| structure.levels_through(period));
                Ok(ClockChange::Set { to: Position::start_of(period, structure), cause: ClockCause::Stepped { level } })
            }
            Command::GiveBack { gap } => {
                ensure(gap > Span::ZERO, Refusal::NothingToChange)?;
                let to = self.position_without(gap, structure, now);
                Ok(ClockChange::Set { to, cause: ClockCause::GapReturned { gap } })
            }
            _ => Err(Refusal::NotInThisGame),
        }
    }
}
