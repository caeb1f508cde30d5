//! A command's events as the facts for a sentence each, for the record and for Undo's label.

use serde::Serialize;
use specta::Type;

use crate::poker::{ClockCause, Correction, MoveReason, Seat, Slot};
use crate::{Money, Names, Person, Setting, Span};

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
    Unregistered { player: Person, amount: Money },
    EntryVoided { player: Person, amount: Money },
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
    Cancelled { amount: Money },
}

pub(crate) fn clock_happening(cause: ClockCause) -> Option<Happening> {
    match cause {
        ClockCause::Adjusted { by } if by > Span::ZERO => Some(Happening::TimeAdded { span: by }),
        ClockCause::Adjusted { by } => Some(Happening::TimeTakenOff { span: Span::ZERO - by }),
        ClockCause::Stepped { level: Some(level) } => Some(Happening::SteppedToLevel { level }),
        ClockCause::Stepped { level: None } => Some(Happening::SteppedToBreak),
        ClockCause::GapReturned { gap } => Some(Happening::GapReturned { span: gap }),
        ClockCause::StructureEdited => None,
    }
}

pub(crate) fn correction_happening(correction: Correction, names: &dyn Names) -> Happening {
    match correction {
        Correction::Remove { player } => Happening::FinishRemoved { player: names.person(player) },
        Correction::GiveTo { player, other } => {
            Happening::FinishGivenTo { player: names.person(player), other: names.person(other) }
        }
        Correction::Reorder { player, slot, other } | Correction::Insert { player, slot, other } => {
            let (player, other) = (names.person(player), names.person(other));
            match slot {
                Slot::Above => Happening::FinishPutAbove { player, other },
                Slot::Tied => Happening::FinishTiedWith { player, other },
                Slot::Below => Happening::FinishPutBelow { player, other },
            }
        }
    }
}
