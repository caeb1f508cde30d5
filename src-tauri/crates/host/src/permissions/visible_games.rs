//! Which games a phone or a screen may read.

use gyoji_club::{Club, Failure, GameId, Problem};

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
