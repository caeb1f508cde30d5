//! What a scorer or a script can ask of a round. The names and fields are `gyoji-cli`'s, and are promised.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};
use specta::Type;

use super::{Answer, Mark, Marked, PaperTieBreak, QuestionSetId, Settings, TieBreakValue, TieBreaker};
use crate::{PlayerId, Span};

/// Where `null` means something, the field has `deserialize_with`, which makes it an error to leave it out.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum QuizCommand {
    /// The player takes the next seat, also after the start.
    Register {
        player: PlayerId,
    },
    RegisterList {
        players: Vec<PlayerId>,
    },
    Unregister {
        player: PlayerId,
    },
    /// Those in between move along by one. Seats count from 1.
    #[serde(rename = "move")]
    MoveSeat {
        player: PlayerId,
        #[serde(rename = "to_seat")]
        seat: u32,
    },
    #[serde(rename = "head_start")]
    SetHeadStart {
        player: PlayerId,
        points: u32,
    },

    Start,
    Correct {
        player: PlayerId,
    },
    Wrong {
        player: PlayerId,
    },
    Through,
    /// Entries count from 1.
    AmendEntry {
        entry: u32,
        #[serde(flatten)]
        answer: Answer,
    },
    /// Its question keeps its number.
    RemoveEntry {
        entry: u32,
    },

    /// Rows count from 1. With no row, it goes on from where the contest has got to. A `null` set puts the set away.
    UseQuestions {
        #[serde(deserialize_with = "Option::deserialize")]
        #[specta(type = Option<QuestionSetId>)]
        set: Option<QuestionSetId>,
        row: Option<NonZeroU32>,
    },
    /// Passes over a spoiled row of the set. It uses up no question.
    SkipQuestion,

    Pause,
    Resume,
    AdjustTime {
        #[serde(rename = "by_ms")]
        by: Span,
    },
    /// Returns time that ran while the app was closed or asleep.
    GiveBack {
        #[serde(rename = "gap_ms")]
        gap: Span,
    },
    /// Once time is up, lets the question that was being read be scored.
    AllowLastQuestion,

    /// Once time is up, it drops the question that was being read, and so releases the result.
    End,
    /// Takes back an end by hand.
    Reopen,
    BreakTie(TieChoice),
    /// Overrules the ranking. With both, one replaces the other.
    ChangeQualifiers {
        add: Option<PlayerId>,
        remove: Option<PlayerId>,
    },

    /// Registers those who are not yet in.
    EnterMarks {
        players: Vec<MarkedPaper>,
        /// Changes the paper's setting in the same step, for marks that were pasted.
        #[serde(skip)]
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
#[serde(tag = "by", rename_all = "snake_case")]
pub enum TieChoice {
    EarlierRank,
    SuddenDeath,
    /// Those who take the open places.
    Hand {
        players: Vec<PlayerId>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct MarkedPaper {
    pub player: PlayerId,
    /// `null` takes the mark away.
    #[serde(deserialize_with = "Option::deserialize")]
    #[specta(type = Option<i32>)]
    pub score: Option<i32>,
    pub tie_break: Option<TieBreakValue>,
}

impl From<Answer> for QuizCommand {
    fn from(answer: Answer) -> Self {
        match answer {
            Answer::Correct { player } => Self::Correct { player },
            Answer::Wrong { player } => Self::Wrong { player },
            Answer::Through => Self::Through,
        }
    }
}

impl From<TieChoice> for TieBreaker {
    fn from(choice: TieChoice) -> Self {
        match choice {
            TieChoice::EarlierRank => Self::EarlierRank,
            TieChoice::SuddenDeath => Self::SuddenDeath,
            TieChoice::Hand { players } => Self::Hand { players },
        }
    }
}

impl MarkedPaper {
    pub fn new(player: PlayerId, mark: Option<Mark>) -> Self {
        Self { player, score: mark.map(|mark| mark.score), tie_break: mark.and_then(|mark| mark.tie_break) }
    }

    pub(super) fn marked(&self) -> Marked {
        Marked { player: self.player, mark: self.score.map(|score| Mark { score, tie_break: self.tie_break }) }
    }
}
