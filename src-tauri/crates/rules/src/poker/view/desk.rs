//! What the director sees beyond the room's view.

use serde::Serialize;
use specta::Type;

use super::RoomView;
use crate::{Instant, Money, Person, Refusal};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct DeskView {
    pub room: RoomView,
    /// What needs the director now, beside the pending moves.
    pub needs: Vec<Need>,
    pub cannot_start: Option<Refusal>,
    /// Why a stranger could not enter now.
    pub cannot_register: Option<Refusal>,
    pub can_put_off_break: bool,
    pub seeded: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Need {
    /// The scheduled time has passed without a start.
    StartOverdue {
        at: Instant,
    },
    /// A Sit & Go's call ran out short of four.
    CallRanOut,
    BreakPutOff {
        entries_open: bool,
    },
    AwayTooLong {
        player: Person,
        since: Instant,
    },
    /// The structure is on its last level, or the one before.
    LevelsRunningOut {
        last_level: u32,
    },
    /// Typed prizes do not add up to the pool, and have been scaled to it.
    PrizesScaled {
        typed_amount: Money,
    },
    /// Negative when too much was handed over.
    PrizeDue {
        player: Person,
        amount: Money,
    },
    /// Negative when the player is owed.
    Owes {
        player: Person,
        amount: Money,
    },
}
