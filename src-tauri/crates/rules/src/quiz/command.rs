//! What a director or a scorer can ask of a round.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::{Answer, Marked, PaperTieBreak, QuestionSetId, Settings};
use crate::{PlayerId, Span};

#[derive(Debug, Clone, PartialEq, Eq, Deserialize, Type)]
#[serde(tag = "op", rename_all = "snake_case")]
pub enum QuizCommand {
    /// Each takes the next seat, also after the start.
    Register {
        players: Vec<PlayerId>,
    },
    Unregister {
        player: PlayerId,
    },
    /// Those in between move along by one. Seats count from 1.
    MoveSeat {
        player: PlayerId,
        seat: u32,
    },
    SetHeadStart {
        player: PlayerId,
        points: u32,
    },

    Start,
    Answer {
        answer: Answer,
    },
    /// Entries count from 1. With no answer the entry is removed, and its question keeps its number.
    Amend {
        entry: u32,
        answer: Option<Answer>,
    },

    /// With no row, it goes on from where the contest has got to. A row that has been used is read again.
    UseQuestions {
        set: Option<QuestionSetId>,
        row: Option<u32>,
    },
    /// Passes over a spoiled row of the set. It uses up no question.
    SkipQuestion,

    Pause,
    Resume,
    AdjustTime {
        by: Span,
    },
    /// Returns time that ran while the app was closed or asleep.
    GiveBack {
        gap: Span,
    },
    /// Once time is up, lets the question that was being read be scored.
    AllowLastQuestion,

    /// Once time is up, it drops the question that was being read, and so releases the result.
    End,
    /// Takes back an end by hand.
    Reopen,
    BreakTie {
        by: TieBreaker,
    },
    /// Overrules the ranking. With both, one replaces the other.
    ChangeQualifiers {
        add: Option<PlayerId>,
        remove: Option<PlayerId>,
    },

    /// Registers those who are not yet in.
    EnterMarks {
        marks: Vec<Marked>,
        /// Changes the paper's setting in the same step.
        tie_break: Option<PaperTieBreak>,
    },
    /// Puts a paper's player at a rank, from 1, by hand.
    Reorder {
        player: PlayerId,
        rank: u32,
    },
    ResetOrder,

    ChangeSettings {
        settings: Settings,
    },
    Cancel,
}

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
