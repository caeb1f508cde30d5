//! What a command can do in a tournament, as the facts for one sentence.

use serde::Serialize;
use specta::Type;

use crate::poker::{MoveReason, Seat};
use crate::{Chips, Happening, Money, Person};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum MttHappening {
    ReEntered {
        player: Person,
    },
    EntryVoided {
        player: Person,
    },
    PaidBack {
        player: Person,
        amount: Money,
    },
    RegistrationOpened,
    RegistrationClosed,
    SeatsDrawn {
        count: u32,
    },
    StartedAutomatically,
    SwitchedToStartByHand,
    OutTied {
        player: Person,
        place: u32,
    },
    Forfeited {
        player: Person,
        place: u32,
    },
    ChipsCounted {
        count: u32,
    },
    Seated {
        player: Person,
        seat: Seat,
    },
    MoveAnnounced {
        player: Person,
        seat: Seat,
        reason: MoveReason,
    },
    MoveWithdrawn {
        player: Person,
    },
    Moved {
        player: Person,
        seat: Seat,
    },
    MovesMade {
        count: u32,
    },
    BreakPutOff,
    PutOffEnded,

    Rebought {
        player: Person,
    },
    AddedOn {
        player: Person,
    },
    BonusGiven {
        player: Person,
        chips: Chips,
    },
    BonusGivenToMany {
        count: u32,
        chips: Chips,
    },
    SidePrizeGiven {
        player: Person,
    },
    SidePrizeTakenBack,
    Imported,
    RebuysSold {
        count: u32,
    },
    AddOnsSold {
        count: u32,
    },
    RebuyVoided {
        player: Person,
    },
    AddOnVoided {
        player: Person,
    },
    MarkedPaid {
        player: Person,
    },
    MarkedOwing {
        player: Person,
    },
    PaidByTicket {
        player: Person,
    },
    EnteredFree {
        player: Person,
    },
    AwardHandedOver {
        player: Person,
    },
    KnockedOutBy {
        player: Person,
        other: Person,
    },
    KnockoutCleared {
        player: Person,
    },
    DealMade {
        count: u32,
    },
    DealWithdrawn,
    HeadsEntered {
        count: u32,
    },
    HeadsOut {
        count: u32,
    },
    HeadsCorrected,
    Waits {
        player: Person,
    },
    Locked {
        player: Person,
    },
    Unlocked {
        player: Person,
    },
    SeatClosed {
        seat: Seat,
    },
    SeatOpened {
        seat: Seat,
    },
    BreakOrderSet,
    TableAdded,
    TableClosed {
        table: u32,
    },
    TablesReleased,
    TableHalted {
        table: u32,
    },
    TableNamed {
        table: u32,
        text: String,
    },
    TableUnnamed {
        table: u32,
    },
    HandForHandStarted,
    HandBegun {
        number: u32,
    },
    OutInOneHand {
        count: u32,
    },
    HandForHandEnded,
    RaceAdded {
        chips: Chips,
    },
    RaceTook {
        chips: Chips,
    },
    RaceChangedNothing,
    PenaltyRounds {
        player: Person,
        count: u32,
    },
    PenaltyChips {
        player: Person,
        chips: Chips,
    },
    PenaltyServed {
        player: Person,
    },
    Disqualified {
        player: Person,
        place: u32,
    },
    ClockCalled,
    CallEnded,
    MessageShown {
        text: String,
    },
    MessageTakenDown,

    Redrawn,
    RoundDrawn {
        count: u32,
    },
    MadeAFlight,
    LastHandsDrawn {
        count: u32,
    },
    Bagged {
        count: u32,
        chips: Chips,
    },
    Unbagged,
    DayResumed,
    FlightsTaken {
        count: u32,
    },
    FlightsKept,
    EnvelopesListed,
    EnvelopeOpened {
        player: Person,
        amount: Money,
    },
    #[serde(untagged)]
    Common(Happening),
}

impl From<Happening> for MttHappening {
    fn from(happening: Happening) -> Self {
        Self::Common(happening)
    }
}
