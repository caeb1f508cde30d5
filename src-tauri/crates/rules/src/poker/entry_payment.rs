//! How an entry is paid, and the bounty that goes with it.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::Money;

/// How the desk takes an entry.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Paying {
    Paid,
    Owing,
    Ticket,
    Free,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Bounty {
    /// On top of each entry's buy-in.
    pub amount: Money,
    /// Half of a bounty is paid, and half goes onto the head of whoever won it.
    pub progressive: bool,
}
