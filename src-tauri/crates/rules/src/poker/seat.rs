//! A seat, and why a player is moved from one.

use serde::{Deserialize, Serialize};
use specta::Type;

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
