//! Small types that a round's state, events and views share.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::quiz::QuizRefusal;
use crate::{PlayerId, Refusal};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum QuizStatus {
    Registering,
    Running,
    /// Play has ended, and only seat order would decide who qualifies.
    Tied,
    SuddenDeath,
    Completed,
    Cancelled,
}

impl QuizStatus {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Completed | Self::Cancelled)
    }
}

/// Why play ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    EnoughWinners,
    /// The players still in are exactly as many as the qualifying places left.
    PlacesFilled,
    NobodyLeft,
    QuestionLimit,
    TimeLimit,
    ByHand,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "verdict", rename_all = "snake_case")]
pub enum Answer {
    Correct { player: PlayerId },
    Wrong { player: PlayerId },
    Through,
}

impl Answer {
    pub fn player(self) -> Option<PlayerId> {
        match self {
            Self::Correct { player } | Self::Wrong { player } => Some(player),
            Self::Through => None,
        }
    }
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum PlayerState {
    #[default]
    Playing,
    Win,
    Lose,
}

/// Why an answer cannot count. It refuses a new answer, and makes a recorded one void.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Bar {
    NotStarted,
    RoundOver,
    NotSeated,
    HasWon,
    IsOut,
    /// This question included.
    SitsOut {
        questions: u32,
    },
    HasMissed,
    QuestionTaken,
    NotInTie,
    /// Sudden death was played for a tie that no longer stands.
    TieIsGone,
}

impl Bar {
    pub(super) fn refusal(self, player: Option<PlayerId>) -> QuizRefusal {
        match (self, player) {
            (Self::NotStarted, _) => QuizRefusal::RoundNotStarted,
            (Self::QuestionTaken, _) => QuizRefusal::QuestionTaken,
            (Self::TieIsGone, _) => QuizRefusal::NoTie,
            (Self::RoundOver, _) | (_, None) => QuizRefusal::RoundOver,
            (Self::NotSeated, Some(player)) => Refusal::NotRegistered { player }.into(),
            (Self::HasWon, Some(player)) => QuizRefusal::PlayerHasWon { player },
            (Self::IsOut, Some(player)) => QuizRefusal::PlayerIsOut { player },
            (Self::SitsOut { questions }, Some(player)) => QuizRefusal::PlayerSitsOut { player, count: questions },
            (Self::HasMissed, Some(player)) => QuizRefusal::PlayerHasMissed { player },
            (Self::NotInTie, Some(player)) => QuizRefusal::NotInTie { player },
        }
    }
}

/// How a tie was broken, as the record stores it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum TieBreaker {
    EarlierRank,
    SuddenDeath,
    /// Those who take the open places.
    Hand {
        players: Vec<PlayerId>,
    },
}
