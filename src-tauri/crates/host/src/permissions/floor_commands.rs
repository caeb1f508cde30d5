//! Which commands a floor phone may give.

use gyoji_club::rules::mtt::MttCommand as Mtt;
use gyoji_club::rules::quiz::QuizCommand as Quiz;
use gyoji_club::rules::sng::SngCommand as Sng;
use gyoji_club::rules::{AnyCommand, ByGame};
use gyoji_club::{Failure, Problem};

use crate::caller::Caller;

pub(crate) fn check_may_give(caller: Caller, command: &AnyCommand) -> Result<(), Failure> {
    let is_allowed = !matches!(caller, Caller::Floor(_)) || is_for_the_floor(command);
    if is_allowed { Ok(()) } else { Err(Problem::NotForThisDevice.into()) }
}

fn is_for_the_floor(command: &AnyCommand) -> bool {
    command.is_for_this_level()
        || matches!(
            command,
            ByGame::Mtt(
                Mtt::Eliminate(_)
                    | Mtt::ConfirmMoves
                    | Mtt::ConfirmMove { .. }
                    | Mtt::Rebuy { .. }
                    | Mtt::AddOn { .. }
                    | Mtt::Away { .. }
                    | Mtt::Back { .. }
                    | Mtt::Pause
                    | Mtt::Resume
                    | Mtt::CallClock { .. }
                    | Mtt::EndCall
            ) | ByGame::Sng(
                Sng::Eliminate(_)
                    | Sng::Away { .. }
                    | Sng::Back { .. }
                    | Sng::Pause
                    | Sng::Resume
                    | Sng::GiveTurn { .. }
            ) | ByGame::Quiz(
                Quiz::Correct { .. }
                    | Quiz::Wrong { .. }
                    | Quiz::Through
                    | Quiz::Written { .. }
                    | Quiz::Panel { .. }
                    | Quiz::EndSet
                    | Quiz::NextSet
                    | Quiz::Pause
                    | Quiz::Resume
                    | Quiz::AllowLastQuestion
            )
        )
}
