//! Why a Sit & Go refuses a command or its settings.

use serde::Serialize;
use specta::Type;

use crate::{Money, Refusal, Setting};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum SngRefusal {
    TableFull,
    NeedsFour {
        players: u32,
    },
    ReelTurning,
    StacksNeeded,
    ButtonNeeded,
    SeatOutOfRange {
        max: u8,
    },
    PlacesAreDistinct,
    TimeBankOff,
    BuyInUnderMinimum {
        min_amount: Money,
    },
    MultiplierAlreadyDrawn,
    MultiplierRows {
        max: u32,
    },
    MultiplierUnderMinimum {
        row: u32,
        min_multiplier: u32,
    },
    MultiplierListedTwice {
        row: u32,
    },
    WeightNegative {
        row: u32,
    },
    WeightsAllZero,
    RowOutOfRange {
        row: u32,
        setting: Setting,
        min: i64,
        max: i64,
    },
    RowPrizesInvalid {
        row: u32,
    },
    RowSharesNotWhole {
        row: u32,
        percent: String,
    },

    #[serde(untagged)]
    Common(Refusal),
}

impl From<Refusal> for SngRefusal {
    fn from(refusal: Refusal) -> Self {
        Self::Common(refusal)
    }
}

pub(super) fn ensure(holds: bool, otherwise: impl Into<SngRefusal>) -> Result<(), SngRefusal> {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}
