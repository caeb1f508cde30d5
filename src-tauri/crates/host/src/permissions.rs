//! What a role alone does not settle: which games a caller may read, which commands the floor may give, and whose files.

use gyoji_club::rules::mtt::MttCommand as Mtt;
use gyoji_club::rules::quiz::QuizCommand as Quiz;
use gyoji_club::rules::sng::SngCommand as Sng;
use gyoji_club::rules::{AnyCommand, ByGame};
use gyoji_club::{Club, Failure, GameId, ImportSource, Problem};

use crate::caller::Caller;
use crate::faults::Reply;
use crate::host::Host;

impl Host {
    /// Reads about a game that the caller may know of.
    pub(crate) fn read_game<T>(
        &self,
        caller: Caller,
        game: GameId,
        question: impl FnOnce(&Club) -> Result<T, Failure>,
    ) -> Reply<T> {
        self.read(|club| self.check_knows(caller, club, game).and_then(|()| question(club)))
    }

    /// To a phone or a screen, the club's other games do not exist.
    pub(crate) fn check_knows(&self, caller: Caller, club: &Club, game: GameId) -> Result<(), Failure> {
        let knows = match caller {
            Caller::Stranger | Caller::Applicant(_) | Caller::WaitingScreen(_) => false,
            Caller::Player | Caller::Floor(_) => club.games().is_tonights(game),
            Caller::Screen(id) => {
                self.local().read_screens(|it| it.browser(id).is_some_and(|it| it.shows.games.contains(&game)))
            }
            Caller::Projector(_) | Caller::SecondDesk(_) | Caller::MainDesk => true,
        };
        if knows { Ok(()) } else { Err(Problem::UnknownGame { game }.into()) }
    }
}

pub(crate) fn check_may_give(caller: Caller, command: &AnyCommand) -> Result<(), Failure> {
    let is_allowed = !matches!(caller, Caller::Floor(_)) || is_for_the_floor(command);
    if is_allowed { Ok(()) } else { Err(Problem::NotForThisDevice.into()) }
}

/// A second desk can paste a list, but cannot name a file of the main computer.
pub(crate) fn check_may_read(caller: Caller, source: &ImportSource) -> Result<(), Failure> {
    let is_allowed = caller == Caller::MainDesk || matches!(source, ImportSource::Pasted { .. });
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
