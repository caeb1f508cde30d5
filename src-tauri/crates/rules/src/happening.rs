//! What a command did, as the facts for one sentence. These are the happenings that are not one game's own.

use std::iter;

use serde::Serialize;
use specta::Type;

use crate::{Money, Person, Setting, Span};

/// How many happenings of one command are shown. A game need tell only one more, to show that there were more.
pub(crate) const HAPPENINGS_SHOWN: usize = 14;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Happening {
    Registered { player: Person },
    ListRegistered { count: u32 },
    Unregistered { player: Person },
    Refunded { amount: Money },
    Paid { player: Person, amount: Money },
    PaymentsCorrected { count: u32 },
    PrizeHandedOver { player: Person, amount: Money },
    Started,
    Paused,
    Resumed,
    TimeAdded { span: Span },
    TimeTakenOff { span: Span },
    SteppedToLevel { level: u32 },
    SteppedToBreak,
    GapReturned { span: Span },
    Out { player: Person, place: u32 },
    FinishGivenTo { player: Person, other: Person },
    FinishPutAbove { player: Person, other: Person },
    FinishTiedWith { player: Person, other: Person },
    FinishPutBelow { player: Person, other: Person },
    FinishRemoved { player: Person },
    Away { player: Person },
    Back { player: Person },
    SettingsChanged { settings: Vec<Setting> },
    Won { player: Person },
    Reopened,
    Cancelled,

    TieBrokenByHand,
}

/// Nothing is said of a refund to someone who paid nothing.
pub(crate) fn with_refund<H: From<Happening>>(happening: impl Into<H>, amount: Money) -> impl Iterator<Item = H> {
    iter::once(happening.into()).chain((amount != Money::ZERO).then(|| Happening::Refunded { amount }.into()))
}
