//! Two scorers at once: which commands lose their meaning through what the other has just done.

use super::Answer;
use super::event::Fact;
use super::{Event, QuizCommand};

pub(super) fn is_outdated_by(command: &QuizCommand, Event(fact): &Event) -> bool {
    use QuizCommand::*;
    match (command, fact) {
        // Either the question is another one, or both have scored the same answer.
        (
            Correct { .. } | Wrong { .. } | Through | Written { .. } | Panel { .. } | SkipQuestion | EndSet | NextSet,
            Fact::Entered { entry: Answer::Panel { .. } | Answer::SetEnded | Answer::SetBegun }
            | Fact::Answered { .. }
            | Fact::Amended { .. }
            | Fact::QuestionSkipped
            | Fact::QuestionDropped,
        )
        | (AmendEntry { .. } | RemoveEntry { .. }, Fact::Amended { .. })
        | (AdjustTime { .. } | GiveBack { .. }, Fact::TimeAdjusted { .. } | Fact::GapReturned { .. })
        | (Reveal { .. }, Fact::Revealed { .. })
        | (ChangeSettings { .. }, Fact::SettingsChanged { .. }) => true,
        // Both may have put the same score right.
        (Adjust { player, .. }, Fact::Entered { entry }) => entry.players().any(|named| named == *player),
        _ => false,
    }
}
