//! The happenings that both poker games tell alike.

use crate::poker::{ClockCause, Correction, RelativePlace};
use crate::{Happening, Names, Span};

pub(crate) fn clock_happening(cause: ClockCause) -> Option<Happening> {
    match cause {
        ClockCause::Adjusted { by } if by > Span::ZERO => Some(Happening::TimeAdded { span: by }),
        ClockCause::Adjusted { by } => Some(Happening::TimeTakenOff { span: Span::ZERO - by }),
        ClockCause::Stepped { level: Some(level) } => Some(Happening::SteppedToLevel { level }),
        ClockCause::Stepped { level: None } => Some(Happening::SteppedToBreak),
        ClockCause::GapReturned { gap } => Some(Happening::GapReturned { span: gap }),
        ClockCause::StructureEdited { .. } | ClockCause::HandPlayed | ClockCause::DayEnded => None,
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
                RelativePlace::Above => Happening::FinishPutAbove { player, other },
                RelativePlace::Tied => Happening::FinishTiedWith { player, other },
                RelativePlace::Below => Happening::FinishPutBelow { player, other },
            }
        }
    }
}
