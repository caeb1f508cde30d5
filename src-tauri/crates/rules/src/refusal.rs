//! Why the rules say no. The words for each code live in the catalogues of `ui/src/locales`.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{Chips, Money, PlayerId, Span};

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
    SeatsAlreadyDrawn,
    SeatsNotDrawn,
    TooFewPlayers {
        players: u32,
        min: u32,
    },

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
    RegistrationClosed,
    TournamentFull {
        max: u32,
    },
    TooManyEntries {
        max: u32,
    },
    ReentryOff {
        player: PlayerId,
    },
    ReentryLimit {
        player: PlayerId,
        max: u32,
    },
    ReentryClosed {
        player: PlayerId,
    },
    UnregisterAfterStart {
        player: PlayerId,
    },
    NothingOwed {
        player: PlayerId,
    },
    NobodyWouldBeLeft,
    /// The desk asks, and sends the command again.
    EndsWithEntriesOpen,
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

    NoPendingMove,
    NoSuchSeat {
        table: u32,
        seat: u8,
    },
    SeatTaken {
        table: u32,
        seat: u8,
    },
    AlreadyMoving {
        player: PlayerId,
    },
    MoveDoesNotHelp,
    FinalTableIsDrawn,
    NoBreakToPutOff,
    EntriesClosed,
    TableInUse {
        table: u32,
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

    SettingOutOfRange {
        setting: Setting,
        min: i64,
        max: i64,
    },
    BuyInOutOfRange {
        max_amount: Money,
    },
    MorePlayersThanLimit {
        players: u32,
    },
    PriceChangeNeedsAnswer {
        question: Box<PriceQuestion>,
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

    PartOutOfRange {
        group: Setting,
        setting: Setting,
        min: i64,
        max: i64,
    },
    CostOutOfRange {
        max_amount: Money,
    },
    PeriodEmpty {
        setting: Setting,
    },
    NeedsCashPrizes {
        setting: Setting,
    },
    NeedsNames {
        setting: Setting,
    },
    AlreadySold {
        setting: Setting,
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
    RebuysOff,
    RebuysNotOpen {
        level: u32,
    },
    RebuysClosed,
    RebuyLimit {
        player: PlayerId,
        max: u32,
    },
    AddOnsOff,
    AddOnsNotOpen {
        level: u32,
    },
    AddOnsClosed,
    AddOnLimit {
        player: PlayerId,
        max: u32,
    },
    NobodyCanAddOn,
    NoSuchPurchase {
        player: PlayerId,
    },
    KnockedOutToo {
        player: PlayerId,
    },
    WasAlreadyOut {
        player: PlayerId,
    },
    NoSuchExit {
        player: PlayerId,
    },
    NotOneTie,

    StillWaiting {
        player: PlayerId,
    },
    Disqualified {
        player: PlayerId,
    },
    PlayerLocked {
        player: PlayerId,
    },
    NoSeatFree,
    SeatClosed {
        table: u32,
        seat: u8,
    },
    NotBalancing,
    TableNotShort {
        table: u32,
    },
    NoSuchTable {
        table: u32,
    },
    TableListedTwice {
        table: u32,
    },
    TableNameTaken {
        text: String,
    },
    TooManyTableNames {
        max: u32,
    },
    TooManyCharacters {
        max: u32,
    },
    TooFewSeats {
        table: u32,
    },
    TooFewForTable,
    NoRoomElsewhere,
    HandForHandIsOn,
    HandForHandIsOff,
    RaceOutOfRange {
        max: Chips,
    },
    PenaltyOutOfRange {
        max: Chips,
        max_rounds: u32,
    },
    ClockOnly,
    NotClockOnly,
    ClockOnlyCannotChange,
    HeadsBelowZero,

    NoDeal,
    DealStands,
    DealNeedsCash,
    DealIsStale,
    AlternatesWaiting,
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
    StackMissing {
        player: PlayerId,
    },
    AmountMissing {
        player: PlayerId,
    },
    LeftToPlayOutOfRange {
        max_amount: Money,
    },
    DealDoesNotAddUp {
        typed_amount: Money,
        amount: Money,
    },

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

    RoundEmpty,
    RoundFull {
        max: u32,
    },
    RoundNotStarted,
    RoundAlreadyStarted,
    RoundNotFinished,
    RoundOver,
    RoundWasOver,
    NotEndedByHand,
    EveryoneWouldQualify {
        players: u32,
        qualifiers: u32,
    },
    PlayerHasWon {
        player: PlayerId,
    },
    PlayerIsOut {
        player: PlayerId,
    },
    PlayerSitsOut {
        player: PlayerId,
        count: u32,
    },
    PlayerHasMissed {
        player: PlayerId,
    },
    PlayerHasAnswered {
        player: PlayerId,
    },
    CouldNotAnswer {
        player: PlayerId,
        question: u32,
    },
    QuestionTaken,
    NoSuchEntry {
        count: u32,
    },
    TooManyAnswers {
        max: u32,
    },
    NoQuestionSet,
    NoTimeLimit,
    TimeIsUp,
    TimeIsNotUp,
    NoTie,
    TieNeedsBreaking,
    NotInTie {
        player: PlayerId,
    },
    EarlierRanksTied,
    ChooseExactly {
        count: u32,
    },
    AlreadyQualified {
        player: PlayerId,
    },
    NotQualified {
        player: PlayerId,
    },
    NoHeadStarts,
    HeadStartTooLarge {
        max: u32,
    },
    PositionOutOfRange {
        max: u32,
    },
    NobodyToTake,
    NotOnPaper,
    OnlyOnPaper,
    PaperCannotChange,
    ScoreOutOfRange {
        player: PlayerId,
        max: i32,
    },
    TieBreakOutOfRange {
        player: PlayerId,
        max: i64,
    },
}

impl Refusal {
    /// The player whom the message should name.
    pub fn player(&self) -> Option<PlayerId> {
        match *self {
            Self::PlayerListedTwice { player }
            | Self::NotRegistered { player }
            | Self::AlreadyRegistered { player }
            | Self::AlreadyOut { player }
            | Self::StillPlaying { player }
            | Self::ReentryOff { player }
            | Self::ReentryLimit { player, .. }
            | Self::ReentryClosed { player }
            | Self::UnregisterAfterStart { player }
            | Self::NothingOwed { player }
            | Self::StackOutOfRange { player, .. }
            | Self::AlreadyMoving { player }
            | Self::RebuyLimit { player, .. }
            | Self::AddOnLimit { player, .. }
            | Self::NoSuchPurchase { player }
            | Self::KnockedOutToo { player }
            | Self::WasAlreadyOut { player }
            | Self::NoSuchExit { player }
            | Self::StillWaiting { player }
            | Self::Disqualified { player }
            | Self::PlayerLocked { player }
            | Self::StackMissing { player }
            | Self::AmountMissing { player }
            | Self::PlayerHasWon { player }
            | Self::PlayerIsOut { player }
            | Self::PlayerSitsOut { player, .. }
            | Self::PlayerHasMissed { player }
            | Self::PlayerHasAnswered { player }
            | Self::CouldNotAnswer { player, .. }
            | Self::NotInTie { player }
            | Self::AlreadyQualified { player }
            | Self::NotQualified { player }
            | Self::ScoreOutOfRange { player, .. }
            | Self::TieBreakOutOfRange { player, .. } => Some(player),
            _ => None,
        }
    }
}

/// What the director needs in order to say whether a price was mistyped or really paid.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct PriceQuestion {
    pub prices: Vec<PriceChange>,
    /// How many people the answer matters for.
    pub people: u32,
    pub if_made: CashAfter,
    pub if_mistyped: CashAfter,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct PriceChange {
    pub setting: Setting,
    pub old: Money,
    pub new: Money,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct CashAfter {
    pub in_the_drawer: Money,
    pub still_owed: Money,
    pub to_hand_back: Money,
}

/// A setting, by the name that scripts give it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Setting {
    BuyIn,
    Currency,
    StartingChips,
    MinPlayers,
    MaxPlayers,
    TableSize,
    FinalTableSize,
    FirstTable,
    LateRegistrationLevel,
    MaxReentries,
    ReentryLevel,
    Start,
    StartAtPlayers,
    Structure,
    AntePayer,
    Payouts,
    RoundingUnit,
    Rounding,
    Fee,
    Guarantee,
    Bounty,
    Rebuy,
    AddOn,
    ReentryPrice,
    CollectLater,
    Awards,
    Satellite,
    MaxTables,
    ChipSet,
    ClockOnly,
    Players,
    Price,
    Chips,
    Limit,
    ThroughLevel,
    PaidShare,
    FirstShare,
    MinCash,
    SatelliteSeats,
    SeatValue,
    ExtraEntries,
    MinutesAvailable,
    BreakEvery,
    BreakMinutes,

    MinBuyIn,
    MinMultiplier,
    Multipliers,
    Multiplier,
    Weight,
    StackBigBlinds,
    ExpectedMinutes,
    Symbols,
    ChipScale,
    CallSeconds,
    TimeBank,
    Rated,
    RatedFrom,
    Rating,
    RatingScale,
    RatingK,
    RatingReferenceMinutes,
    RatingExponent,
    RatingSecondMinimum,
    RatingProtectedUpTo,
    StartingRating,
    RatingCap,

    Format,
    WinPoint,
    LosePoint,
    DoubleEndsStreak,
    MissLeavesOpen,
    OutRanksLast,
    Qualifiers,
    QuestionLimit,
    TimeLimitMinutes,
    ShowQuestions,
    ShareQuestions,
    AdviceAccuracy,
    PaperTieBreak,
    Groups,
}

impl Setting {
    pub(crate) fn within<T: Into<i64> + Copy>(self, value: T, range: RangeInclusive<T>) -> Result<(), Refusal> {
        let (min, max) = ((*range.start()).into(), (*range.end()).into());
        ensure((min..=max).contains(&value.into()), Refusal::SettingOutOfRange { setting: self, min, max })
    }
}

/// A figure with decimals, to be held against whole limits that begin at 0 or 1. It rounds away from the range.
pub(crate) fn in_wholes(figure: u32, one: u32) -> u32 {
    if figure < one { 0 } else { figure.div_ceil(one) }
}

pub(crate) fn ensure(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}
