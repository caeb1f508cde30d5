//! A finished game's places and money.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{Money, PlayerId};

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
