//! What happened in a Sit & Go. This is a file format: the tags and fields are stored as they stand.

use serde::{Deserialize, Serialize};

use super::multipliers::Drawn;
use super::{Four, Settings};
use crate::poker::{ClockChange, Correction, Payment};
use crate::rating::GameResult;
use crate::{Instant, Money, PlayerId, Setting};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Joined {
        player: PlayerId,
        paid: Money,
    },
    Left {
        player: PlayerId,
        refund: Money,
    },
    Called {
        until: Instant,
    },
    SettingsChanged {
        settings: Box<Settings>,
        changed: Vec<Setting>,
    },
    PriceCorrected {
        differences: Vec<Payment>,
    },

    /// It outlasts an undo, so that the multiplier is never drawn twice.
    MultiplierDrawn {
        drawn: Drawn,
        seeded: bool,
    },
    /// `seats` is from seat 1.
    Started {
        seats: Four<PlayerId>,
        button: u8,
        with_reel: bool,
        seeded: bool,
    },
    ReelSkipped,
    Clock {
        change: ClockChange,
    },
    TurnGiven {
        seat: Option<u8>,
    },
    AwaySet {
        player: PlayerId,
        away: bool,
    },

    /// `place` is as it was entered: the places that count are derived.
    Eliminated {
        player: PlayerId,
        place: u32,
    },
    Corrected {
        correction: Correction,
    },
    Finished {
        result: GameResult,
    },
    /// Added when a finish is undone, so that the game keeps its position in the order of ratings.
    FinishedOnce {
        at: Instant,
    },
    /// A correction left more than one player in.
    Reopened,
    PrizeHandedOver {
        player: PlayerId,
        amount: Money,
    },
    Cancelled {
        refunds: Vec<Payment>,
    },
}

impl Event {
    /// The players whom this event puts into a seat.
    pub fn newly_seated(&self) -> Vec<PlayerId> {
        if let Self::Started { seats, .. } = self { seats.to_vec() } else { Vec::new() }
    }
}
