//! Small types that both poker games' states, events and views share.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{Instant, Money, PlayerId, Refusal};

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

/// Tables and seats count from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Type)]
pub struct Seat {
    pub table: u32,
    pub seat: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum MoveReason {
    Balance,
    TableBreak,
    FinalTable,
    ByHand,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Finish {
    pub player: PlayerId,
    pub place: u32,
    pub tied: bool,
    pub prize: Money,
}

/// Stored whole, so that a later release cannot change a finished night.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub(crate) payouts: Vec<Money>,
    /// Best first.
    pub(crate) finishes: Vec<Finish>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) bounties: Vec<Payment>,
    /// The net pool, where the payouts do not add up to it: with side prizes, or prizes that are paid as typed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) pool: Option<Money>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Payment {
    pub(crate) player: PlayerId,
    pub(crate) amount: Money,
}

impl Outcome {
    pub(crate) fn prizes(&self) -> impl Iterator<Item = (PlayerId, Money)> {
        self.finishes.iter().map(|finish| (finish.player, finish.prize))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum StartMode {
    ByHand,
    AtCount { players: u32 },
    AtTime { at: Instant },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Bounty {
    /// On top of each entry's buy-in.
    pub amount: Money,
    /// Half of a bounty is paid, and half goes onto the head of whoever won it.
    pub progressive: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum DealMethod {
    Icm,
    ChipChop,
    Even,
    Typed,
}

/// How the desk takes an entry.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Paying {
    Paid,
    Owing,
    Ticket,
    Free,
}
