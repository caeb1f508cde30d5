//! Where a poker game stands, and how it starts.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{Instant, Refusal};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Registering,
    /// Seats are drawn, or the reel is turning, and the clock has not run yet.
    Starting,
    Running,
    FinalTable,
    HeadsUp,
    /// A flight that has ended. It has no result of its own.
    Bagged,
    Completed,
    Cancelled,
}

impl Status {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Bagged | Self::Completed | Self::Cancelled)
    }

    pub(crate) fn check_not_over(self) -> Result<(), Refusal> {
        match self {
            Self::Bagged | Self::Completed => Err(Refusal::AlreadyFinished),
            Self::Cancelled => Err(Refusal::AlreadyCancelled),
            _ => Ok(()),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum StartMode {
    ByHand,
    AtCount { players: u32 },
    AtTime { at: Instant },
}
