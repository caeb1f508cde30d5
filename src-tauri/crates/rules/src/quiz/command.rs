//! What a scorer or a script can ask of a round. The names and fields are `gyoji-cli`'s, and are promised.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};
use specta::Type;

use super::{
    Answer, MORE_TIE_BREAKS, Mark, Marked, PaperTieBreak, PlayerState, QuestionSetId, Settings, TieBreakValue,
    TieBreaker,
};
use crate::{PlayerId, Refusal, Setting, Span, count};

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

    StartingCrosses {
        player: PlayerId,
        crosses: u32,
    },
    /// The player's N, in a rule where each chooses one.
    Choose {
        player: PlayerId,
        number: u32,
    },
    /// Teams count from 1.
    JoinTeam {
        player: PlayerId,
        team: u32,
    },
    /// With no name, it goes by its members again.
    NameTeam {
        team: u32,
        name: Option<String>,
    },
    Start,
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
    /// Takes or clears a panel, from 1, for whoever was last correct.
    Panel {
        panel: u32,
    },
    /// Adds to the player's points and ×. It uses up no question.
    Adjust {
        player: PlayerId,
        points: i32,
        crosses: Option<i32>,
    },
    /// Makes the player a winner, puts them out, or brings them back into play.
    Declare {
        player: PlayerId,
        state: PlayerState,
    },
    /// Once its time is up, it drops the question that was being read.
    EndSet,
    NextSet,
    /// Shows the room more of a paper's qualifiers, or of a new round's players. With no count, all of them.
    Reveal {
        count: Option<NonZeroU32>,
        from: Option<CallFrom>,
    },
    /// Shows the room a paper's whole ranking, with everyone's score.
    RevealRest,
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
        settings: Box<Settings>,
    },
    Cancel,
}

/// Which end of the ranking is called first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum CallFrom {
    Top,
    Bottom,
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

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct MarkedPaper {
    pub player: PlayerId,
    /// `null` takes the mark away.
    #[serde(deserialize_with = "Option::deserialize")]
    #[specta(type = Option<i32>)]
    pub score: Option<i32>,
    pub tie_break: Option<TieBreakValue>,
    #[serde(default)]
    pub more_tie_breaks: Vec<Option<TieBreakValue>>,
}

impl From<Answer> for QuizCommand {
    fn from(answer: Answer) -> Self {
        match answer {
            Answer::Correct { player } => Self::Correct { player },
            Answer::Wrong { player } => Self::Wrong { player },
            Answer::Through => Self::Through,
            Answer::Written { buzzer, correct } => Self::Written { buzzer, correct },
            Answer::Adjusted { player, points, crosses } => Self::Adjust { player, points, crosses: Some(crosses) },
            Answer::Declared { player, state } => Self::Declare { player, state },
            Answer::Panel { panel } => Self::Panel { panel },
            Answer::SetEnded => Self::EndSet,
            Answer::SetBegun => Self::NextSet,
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
        Self {
            player,
            score: mark.map(|mark| mark.score),
            tie_break: mark.and_then(|mark| mark.tie_break),
            more_tie_breaks: mark.map(|mark| mark.more_tie_breaks.into()).unwrap_or_default(),
        }
    }

    pub(super) fn marked(&self) -> Result<Marked, Refusal> {
        Setting::MoreTieBreaks.check_length(count(self.more_tie_breaks.len()), count(MORE_TIE_BREAKS))?;
        let more_tie_breaks = std::array::from_fn(|index| self.more_tie_breaks.get(index).copied().flatten());
        Ok(Marked {
            player: self.player,
            mark: self.score.map(|score| Mark { score, tie_break: self.tie_break, more_tie_breaks }),
        })
    }
}
