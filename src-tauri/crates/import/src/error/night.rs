//! What can be wrong with another program's save, or with a sheet of past results.

use serde::Serialize;
use specta::Type;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum NightError {
    NotASave,
    SaveCutShort,
    /// `position` counts characters from 1.
    SaveDamaged {
        position: u32,
    },
    SaveTooLarge {
        limit_megabytes: u32,
    },
    SaveTooDeep {
        limit: u32,
    },
    /// `text` is the key that is missing, or whose value cannot be used.
    SaveValueUnusable {
        text: String,
    },
    SaveUnfinished,
    GameNotPlayed,
    /// `text` is the other program's name for it.
    SaveRuleUnknown {
        text: String,
    },
    /// Points are whole.
    AmountsHaveDecimals,

    ResultsNeedHeader,
    NotADate {
        line: u32,
        text: String,
    },
    /// It could be day and month, or month and day.
    DateAmbiguous {
        line: u32,
        text: String,
    },
    NotAPlace {
        line: u32,
        text: String,
    },
    /// A place above it is missing.
    PlaceDoesNotFollow {
        line: u32,
        place: u32,
    },
    NameTwiceInNight {
        line: u32,
        text: String,
    },
}
