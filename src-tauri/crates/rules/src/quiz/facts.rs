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
    LastSet,
    PanelsFilled,
}

/// What one entry says.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "verdict", rename_all = "snake_case")]
pub enum Answer {
    Correct {
        player: PlayerId,
    },
    Wrong {
        player: PlayerId,
    },
    Through,
    /// A question of a board round. Everyone who is not among the `correct` is wrong.
    Written {
        buzzer: Option<PlayerId>,
        correct: Vec<PlayerId>,
    },
    /// Added by hand.
    Adjusted {
        player: PlayerId,
        points: i32,
        #[serde(default)]
        crosses: i32,
    },
    /// Set by hand.
    Declared {
        player: PlayerId,
        state: PlayerState,
    },
    /// Named by whoever was last correct, from 1.
    Panel {
        panel: u32,
    },
    SetEnded,
    SetBegun,
}

/// A correction changes an entry only into another of its kind.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "snake_case")]
#[serde(rename = "QuizEntryKind")]
pub enum EntryKind {
    /// The only kind that uses up a question.
    Answer,
    ByHand,
    Panel,
    Set,
}

impl Answer {
    pub fn kind(&self) -> EntryKind {
        match self {
            Self::Correct { .. } | Self::Wrong { .. } | Self::Through | Self::Written { .. } => EntryKind::Answer,
            Self::Adjusted { .. } | Self::Declared { .. } => EntryKind::ByHand,
            Self::Panel { .. } => EntryKind::Panel,
            Self::SetEnded | Self::SetBegun => EntryKind::Set,
        }
    }

    /// Everyone whom it names, and a buzzer first.
    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        let (first, others): (_, &[PlayerId]) = match self {
            Self::Correct { player }
            | Self::Wrong { player }
            | Self::Adjusted { player, .. }
            | Self::Declared { player, .. } => (Some(*player), &[]),
            Self::Written { buzzer, correct } => (*buzzer, correct),
            Self::Through | Self::Panel { .. } | Self::SetEnded | Self::SetBegun => (None, &[]),
        };
        first.into_iter().chain(others.iter().copied())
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
    IsLocked,
    /// Another member runs this leg of the relay.
    NotRunning,
    /// Or its time is up.
    SetOver,
    PanelAwaited,
    NoPanelAwaited,
    PanelNotAllowed,
    /// The rule has no entry of this kind.
    NotInRule,
}

impl Bar {
    pub(super) fn refusal(self, player: Option<PlayerId>) -> QuizRefusal {
        match (self, player) {
            (Self::NotStarted, _) => QuizRefusal::RoundNotStarted,
            (Self::QuestionTaken, _) => QuizRefusal::QuestionTaken,
            (Self::TieIsGone, _) => QuizRefusal::NoTie,
            (Self::SetOver, _) => QuizRefusal::SetIsOver,
            (Self::PanelAwaited, _) => QuizRefusal::PanelAwaited,
            (Self::NoPanelAwaited, _) => QuizRefusal::NoPanelAwaited,
            (Self::PanelNotAllowed, _) => QuizRefusal::PanelNotAllowed,
            (Self::NotInRule, _) => QuizRefusal::NotInThisRule,
            (Self::RoundOver, _) | (_, None) => QuizRefusal::RoundOver,
            (Self::NotSeated, Some(player)) => Refusal::NotRegistered { player }.into(),
            (Self::HasWon, Some(player)) => QuizRefusal::PlayerHasWon { player },
            (Self::IsOut, Some(player)) => QuizRefusal::PlayerIsOut { player },
            (Self::SitsOut { questions }, Some(player)) => QuizRefusal::PlayerSitsOut { player, count: questions },
            (Self::IsLocked, Some(player)) => QuizRefusal::PlayerIsLocked { player },
            (Self::NotRunning, Some(player)) => QuizRefusal::PlayerNotRunning { player },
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
