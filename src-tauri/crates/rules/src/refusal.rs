//! The reasons for a refusal that are not one game's own. The words for each code are in `locales/*/failures.ftl`.

use serde::Serialize;
use specta::Type;

use crate::{Chips, Money, PlayerId, Setting, Span};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Refusal {
    NothingToUndo,
    NothingToRedo,
    NothingToChange,
    NotInThisGame,

    AlreadyStarted,
    NotStarted,
    AlreadyFinished,
    AlreadyCancelled,

    NoPlayersGiven,
    PlayerListedTwice {
        player: PlayerId,
    },
    NotRegistered {
        player: PlayerId,
    },
    AlreadyRegistered {
        player: PlayerId,
    },
    AlreadyOut {
        player: PlayerId,
    },
    StillPlaying {
        player: PlayerId,
    },
    NothingOwed {
        player: PlayerId,
    },
    NobodyWouldBeLeft,
    StackOutOfRange {
        player: PlayerId,
        max: Chips,
    },

    AlreadyPaused,
    NotPaused,
    NoSuchPeriod,
    TimeOutOfRange {
        max_hours: u32,
    },

    PointsTableTooLong {
        max: u32,
    },
    TooManyPoints {
        max: u32,
    },
    BestOutOfRange {
        max: u32,
    },
    WeightOutOfRange {
        max: u32,
    },
    AdjustmentOutOfRange {
        max: u32,
    },
    /// Here and below, `position` counts characters from 1.
    FormulaUnknownName {
        position: u32,
        text: String,
    },
    FormulaUnexpected {
        position: u32,
        text: String,
    },
    FormulaBracketNotClosed {
        position: u32,
    },
    FormulaBracketNotOpened {
        position: u32,
    },
    /// The function `text` is given too many values or too few.
    FormulaArguments {
        position: u32,
        text: String,
    },
    /// What stands before a `;` is not `name = expression`.
    FormulaStepNeedsName {
        position: u32,
    },
    FormulaEndsEarly {
        position: u32,
    },
    FormulaEmpty,
    FormulaTooLong {
        max: u32,
    },
    FormulaTooDeep {
        position: u32,
        max: u32,
    },
    TooManyRows {
        setting: Setting,
        max: u32,
    },
    RowNeedsName {
        setting: Setting,
        max: u32,
    },
    PrizeTableOrder {
        row: u32,
    },
    /// The shares for `entries` and more do not add up to 100%.
    PrizeTableNotWhole {
        entries: u32,
        percent: String,
    },

    SettingOutOfRange {
        setting: Setting,
        min: i64,
        max: i64,
    },
    BuyInOutOfRange {
        max_amount: Money,
    },
    StructureLength {
        max: u32,
    },
    BreakAtEdge,
    MinutesOutOfRange {
        row: u32,
        max: u32,
    },
    BlindsOutOfRange {
        level: u32,
        max: Chips,
    },
    LimitsOutOfOrder {
        level: u32,
    },
    SmallBlindAboveBig {
        level: u32,
    },
    PaidPlacesOutOfRange {
        max: u32,
    },
    PrizeOutOfRange {
        place: u32,
    },
    PrizesRise {
        place: u32,
    },
    SharesNotWhole {
        percent: String,
    },

    AwardText {
        place: u32,
        max: u32,
    },
    ChipColours {
        max: u32,
    },
    ChipOutOfRange {
        row: u32,
        max_value: Chips,
        max_count: u32,
    },
    ChipListedTwice {
        value: Chips,
    },
    TooFewChips {
        count: u32,
    },
    NoStructureFits {
        span: Span,
    },

    DealPlayers {
        max: u32,
    },
    DealPrizes {
        players: u32,
    },
    DealStack {
        row: u32,
    },
    DealPrize {
        place: u32,
    },
}

pub(crate) fn ensure(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}
