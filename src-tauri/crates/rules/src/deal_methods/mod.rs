//! The ways in which a deal can divide the prizes.

mod icm;
mod icm_race;
mod shares;

use serde::{Deserialize, Serialize};
use specta::Type;

pub use self::shares::{MAX_DEAL_PLAYERS, Table};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum DealMethod {
    Icm,
    ChipChop,
    Even,
    Typed,
}

impl DealMethod {
    /// Every one is offered, in this order.
    pub const ALL: [Self; 4] = [Self::Icm, Self::ChipChop, Self::Even, Self::Typed];
}
