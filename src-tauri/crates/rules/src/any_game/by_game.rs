//! The one enum that chooses between the games. Another game is another variant here.

use serde::Serialize;
use specta::Type;

use crate::mtt::{Mtt, MttCommand, MttHappening, MttRefusal};
use crate::quiz::{Quiz, QuizCommand, QuizHappening, QuizRefusal};
use crate::sng::{Sng, SngCommand, SngHappening, SngRefusal};
use crate::{Game, Record};

/// Something that has a type of its own for each game. In JSON it is just that thing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(untagged)]
pub enum ByGame<M, S, Q> {
    Mtt(M),
    Sng(S),
    Quiz(Q),
}

pub type AnyRecord = ByGame<Box<Record<Mtt>>, Box<Record<Sng>>, Box<Record<Quiz>>>;
pub type AnyCommand = ByGame<MttCommand, SngCommand, QuizCommand>;
pub type AnyRefusal = ByGame<MttRefusal, SngRefusal, QuizRefusal>;
pub type AnyHappening = ByGame<MttHappening, SngHappening, QuizHappening>;

/// Runs the same code on whatever a [`ByGame`] holds. With `map`, the result is a `ByGame` of the same game.
#[macro_export]
macro_rules! each_game {
    (map $by_game:expr, $inner:pat => $body:expr) => {
        match $by_game {
            $crate::ByGame::Mtt($inner) => $crate::ByGame::Mtt($body),
            $crate::ByGame::Sng($inner) => $crate::ByGame::Sng($body),
            $crate::ByGame::Quiz($inner) => $crate::ByGame::Quiz($body),
        }
    };
    ($by_game:expr, $inner:pat => $body:expr) => {
        match $by_game {
            $crate::ByGame::Mtt($inner) => $body,
            $crate::ByGame::Sng($inner) => $body,
            $crate::ByGame::Quiz($inner) => $body,
        }
    };
}

/// Lets code that is generic over the game put what is its own in a [`ByGame`], and take its record out.
pub trait OneOfTheGames: Game {
    fn any_record(record: Record<Self>) -> AnyRecord;

    /// `None` if it is another game's.
    fn own_record(record: &mut AnyRecord) -> Option<&mut Record<Self>>;

    fn any_refusal(refusal: Self::Refusal) -> AnyRefusal;

    fn any_happening(happening: Self::Happening) -> AnyHappening;
}

macro_rules! one_of_the_games {
    ($($game:ident: $command:ty),*) => {$(
        impl From<$command> for AnyCommand {
            fn from(command: $command) -> Self {
                Self::$game(command)
            }
        }

        impl OneOfTheGames for $game {
            fn any_record(record: Record<Self>) -> AnyRecord {
                ByGame::$game(record.into())
            }

            fn own_record(record: &mut AnyRecord) -> Option<&mut Record<Self>> {
                if let ByGame::$game(record) = record { Some(record) } else { None }
            }

            fn any_refusal(refusal: Self::Refusal) -> AnyRefusal {
                ByGame::$game(refusal)
            }

            fn any_happening(happening: Self::Happening) -> AnyHappening {
                ByGame::$game(happening)
            }
        }
    )*};
}

one_of_the_games!(Mtt: MttCommand, Sng: SngCommand, Quiz: QuizCommand);
