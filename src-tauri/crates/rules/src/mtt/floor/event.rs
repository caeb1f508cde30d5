//! The floor's events. Like the others, they are a file format.

use serde::{Deserialize, Serialize};

use crate::{Chips, PlayerId};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum FloorChange {
    /// The first starts hand-for-hand.
    HandBegun {
        number: u32,
    },
    /// Everyone so far, whom any later bust in the same hand is ranked against.
    OutThisHand {
        busts: Vec<HandBust>,
    },
    HandForHandEnded,
    ChipsRaced {
        by: Chips,
        period: u32,
    },
    Penalized {
        player: PlayerId,
        chips: Chips,
        rounds: u32,
    },
    PenaltyServed {
        player: PlayerId,
    },
    ClockCalled {
        table: Option<u32>,
    },
    CallEnded,
    TableHalted {
        table: u32,
    },
    MessageSet {
        text: Option<String>,
    },
    TableNamed {
        table: u32,
        name: Option<String>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct HandBust {
    pub(in crate::mtt) player: PlayerId,
    pub(in crate::mtt) table: u32,
    /// After any big blind ante.
    pub(in crate::mtt) stack: Option<Chips>,
}
