//! Why a tournament refuses a command or its settings.

use serde::Serialize;
use specta::Type;

use crate::{Chips, Money, PlayerId, Refusal, Setting};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum MttRefusal {
    SeatsAlreadyDrawn,
    SeatsNotDrawn,
    TooFewPlayers {
        players: u32,
        min: u32,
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
    /// The desk asks, and sends the command again.
    EndsWithEntriesOpen,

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

    MorePlayersThanLimit {
        players: u32,
    },
    PriceChangeNeedsAnswer {
        question: Box<PriceQuestion>,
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
    NotInSatellite {
        setting: Setting,
    },
    DeductionsAboveWhole,
    /// They take `amount` of each entry, which brings only `pool_amount`.
    DeductionsAboveBuyIn {
        amount: Money,
        pool_amount: Money,
    },
    DeductionsAbovePool {
        amount: Money,
        pool_amount: Money,
    },
    /// The fixed and side prizes.
    ExtraPrizesAbovePool {
        amount: Money,
        pool_amount: Money,
    },
    /// Amounts that were imported or handed over are not typed again, and would be a hundred times off.
    CurrencyIsFixed,
    /// Purchases and winners name a row of the list by its position.
    RowInUse {
        text: String,
    },
    NoSuchKind {
        number: u8,
    },
    NoSuchSidePrize {
        number: u8,
    },
    TooManyWinners {
        max: u32,
    },
    NoTypedPrizes,
    NoBounty,
    AddOnWithBounty,
    BonusOutOfRange {
        min: Chips,
        max: Chips,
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

    /// Play has stopped for the night.
    Bagged,
    BagsAboveLimit {
        max: Chips,
    },
    ShareOutOfRange,
    /// Here and below, `text` is a flight's name.
    FlightInPlay {
        text: String,
    },
    AlreadyBagged {
        player: PlayerId,
        text: String,
    },
    StillInFlight {
        player: PlayerId,
        text: String,
    },
    CancelFlightFirst {
        text: String,
    },
    EnterAFlight,
    EventHasEntries,
    FlightOfAFlight,
    TooManyFlights {
        max: u32,
    },
    NoFlightsInShootout,
    NotInAFlight,
    SettingOfEvent {
        setting: Setting,
    },
    /// The flights have paid out bounties on its terms.
    FixedByFlights {
        setting: Setting,
    },
    UndoInEvent,
    SettleInEvent,
    NextDayStarted,
    HasTwoBags {
        player: PlayerId,
    },
    FlightsNotTaken,
    EnvelopesStillDue,
    ShootoutHasStarted,
    NoRedrawInShootout,
    CorrectInFlight {
        player: PlayerId,
    },
    HasPlayedOn {
        player: PlayerId,
    },
    NotAShootout,
    NotInShootout {
        setting: Setting,
    },
    FixedByDraw {
        setting: Setting,
    },
    TableStillPlaying {
        table: u32,
    },
    TableHasFinished {
        table: u32,
    },
    BalancingIsOff,
    NoMysteryBounty,
    MysteryNeedsBounty,
    NoEnvelopesYet,
    NoDrawDue,
    BountyPoolNotFinal,
    EnvelopeCount {
        count: u32,
        listed: u32,
    },
    EnvelopesMissPool {
        typed_amount: Money,
        amount: Money,
    },
    EnvelopeWasOpened {
        amount: Money,
    },
    NoSuchEnvelope {
        amount: Money,
    },
    #[serde(untagged)]
    Common(Refusal),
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

impl From<Refusal> for MttRefusal {
    fn from(refusal: Refusal) -> Self {
        Self::Common(refusal)
    }
}

pub(super) fn ensure(holds: bool, otherwise: impl Into<MttRefusal>) -> Result<(), MttRefusal> {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

/// Adds the group to a refusal, so that it says which price or chips are wrong.
pub(super) fn within(group: Setting) -> impl Fn(Refusal) -> MttRefusal {
    move |refusal| match refusal {
        Refusal::SettingOutOfRange { setting, min, max } => MttRefusal::PartOutOfRange { group, setting, min, max },
        other => other.into(),
    }
}
