//! A command's events as the facts for a sentence each, for the record and for Undo's label.

use std::iter;

use serde::Serialize;
use specta::Type;

use crate::poker::{MoveReason, Seat};
use crate::{Chips, Money, Person, Setting, Span};

pub(crate) const HAPPENINGS_SHOWN: usize = 14;

/// The first happening is what was asked for, and the others followed from it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Story {
    pub happenings: Vec<Happening>,
    /// Whether there were more than fit.
    pub cut_short: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Happening {
    Registered { player: Person },
    ListRegistered { count: u32 },
    ReEntered { player: Person },
    Unregistered { player: Person },
    EntryVoided { player: Person },
    Refunded { amount: Money },
    Paid { player: Person, amount: Money },
    PaidBack { player: Person, amount: Money },
    PaymentsCorrected { count: u32 },
    PrizeHandedOver { player: Person, amount: Money },
    RegistrationOpened,
    RegistrationClosed,
    SeatsDrawn { count: u32 },
    Started,
    CalledForPlayers,
    MultiplierDrawn { multiplier: u32 },
    MultiplierKept,
    StartedAutomatically,
    SwitchedToStartByHand,
    Paused,
    Resumed,
    TimeAdded { span: Span },
    TimeTakenOff { span: Span },
    SteppedToLevel { level: u32 },
    SteppedToBreak,
    GapReturned { span: Span },
    Out { player: Person, place: u32 },
    OutTied { player: Person, place: u32 },
    Forfeited { player: Person, place: u32 },
    FinishGivenTo { player: Person, other: Person },
    FinishPutAbove { player: Person, other: Person },
    FinishTiedWith { player: Person, other: Person },
    FinishPutBelow { player: Person, other: Person },
    FinishRemoved { player: Person },
    Away { player: Person },
    Back { player: Person },
    ChipsCounted { count: u32 },
    Seated { player: Person, seat: Seat },
    MoveAnnounced { player: Person, seat: Seat, reason: MoveReason },
    MoveWithdrawn { player: Person },
    Moved { player: Person, seat: Seat },
    MovesMade { count: u32 },
    BreakPutOff,
    PutOffEnded,
    SettingsChanged { settings: Vec<Setting> },
    Won { player: Person },
    Reopened,
    Cancelled,

    Rebought { player: Person },
    AddedOn { player: Person },
    RebuysSold { count: u32 },
    AddOnsSold { count: u32 },
    RebuyVoided { player: Person },
    AddOnVoided { player: Person },
    MarkedPaid { player: Person },
    MarkedOwing { player: Person },
    PaidByTicket { player: Person },
    EnteredFree { player: Person },
    AwardHandedOver { player: Person },
    KnockedOutBy { player: Person, other: Person },
    KnockoutCleared { player: Person },
    DealMade { count: u32 },
    DealWithdrawn,
    HeadsEntered { count: u32 },
    HeadsOut { count: u32 },
    HeadsCorrected,
    Waits { player: Person },
    Locked { player: Person },
    Unlocked { player: Person },
    SeatClosed { seat: Seat },
    SeatOpened { seat: Seat },
    BreakOrderSet,
    TableAdded,
    TableClosed { table: u32 },
    TablesReleased,
    TableHalted { table: u32 },
    TableNamed { table: u32, text: String },
    TableUnnamed { table: u32 },
    HandForHandStarted,
    HandBegun { number: u32 },
    OutInOneHand { count: u32 },
    HandForHandEnded,
    RaceAdded { chips: Chips },
    RaceTook { chips: Chips },
    RaceChangedNothing,
    PenaltyRounds { player: Person, count: u32 },
    PenaltyChips { player: Person, chips: Chips },
    PenaltyServed { player: Person },
    Disqualified { player: Person, place: u32 },
    ClockCalled,
    CallEnded,
    MessageShown { text: String },
    MessageTakenDown,

    LeftRound { player: Person },
    SeatChanged { player: Person, number: u32 },
    HeadStartSet { player: Person, points: u32 },
    FieldUpdated,
    FieldKept,
    RoundStarted,
    AnsweredCorrect { player: Person, question: u32 },
    AnsweredWrong { player: Person, question: u32 },
    WentThrough { question: u32 },
    AmendedToCorrect { player: Person, question: u32 },
    AmendedToWrong { player: Person, question: u32 },
    AmendedToThrough { question: u32 },
    AnswerRemoved { question: u32 },
    AnswersVoided { count: u32 },
    WonPlace { player: Person, place: u32 },
    WentOut { player: Person },
    QuestionsChosen,
    QuestionsPutAway,
    QuestionSkipped,
    LastQuestionAllowed,
    RoundEnded,
    RoundEndedByHand,
    RoundReopened,
    TieBrokenByRank,
    TieBrokenByHand,
    SuddenDeathBegun,
    QualifierAdded { player: Person },
    QualifierRemoved { player: Person },
    QualifierReplaced { player: Person, other: Person },
    PaperMarked { player: Person },
    PapersMarked { count: u32 },
    RankedByHand { player: Person, place: u32 },
    OrderReset,
    RoundCancelled,
}

impl Happening {
    /// Nothing is said of a refund to someone who paid nothing.
    pub(crate) fn with_refund(self, amount: Money) -> impl Iterator<Item = Self> {
        iter::once(self).chain((amount != Money::ZERO).then_some(Self::Refunded { amount }))
    }
}

impl Story {
    pub(crate) fn shortened(happenings: impl IntoIterator<Item = Happening>) -> Self {
        let mut happenings = happenings.into_iter();
        Self {
            happenings: happenings.by_ref().take(HAPPENINGS_SHOWN).collect(),
            cut_short: happenings.next().is_some(),
        }
    }
}
