//! What is stored of a round. This is a file format: a tag or a field, once released, keeps its name and meaning.

use serde::{Deserialize, Serialize};

use super::tally::Score;
use super::{Answer, Ending, Marked, QuestionRef, QuestionSetId, Seed, Settings, TieBreaker};
use crate::{PlayerId, Setting, Span};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Event(pub(super) Fact);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub(super) enum Fact {
    Registered {
        players: Vec<PlayerId>,
    },
    Unregistered {
        player: PlayerId,
    },
    SeatMoved {
        player: PlayerId,
        seat: u32,
    },
    HeadStartSet {
        player: PlayerId,
        points: u32,
    },
    StartingCrossesSet {
        player: PlayerId,
        crosses: u32,
    },
    NumberChosen {
        player: PlayerId,
        number: u32,
    },
    TeamJoined {
        player: PlayerId,
        team: u32,
    },
    TeamNamed {
        team: u32,
        name: Option<String>,
    },
    /// The two halves of a move between groups, each in its own round's record.
    MovedOut {
        player: PlayerId,
    },
    MovedIn {
        seed: Seed,
    },
    PaperRanksRenewed {
        ranks: Vec<(PlayerId, Option<u32>)>,
    },
    /// The earlier rounds' qualifiers had changed. Each who joins takes the seat of one who leaves, while there are any.
    FieldReviewed {
        taken: Vec<PlayerId>,
        leave: Vec<PlayerId>,
        join: Vec<Seed>,
    },

    Started {
        /// At the time limit, until the last question is dealt with. Rounds of stored format 1 announced it at once.
        #[serde(default)]
        holds_result: bool,
    },
    Answered {
        question: u32,
        answer: Answer,
    },
    /// An entry that uses up no question.
    Entered {
        entry: Answer,
    },
    /// The room was shown these players.
    Revealed {
        players: Vec<PlayerId>,
    },
    RestRevealed,
    /// A set had ended.
    ClockStopped,
    Amended {
        entry: u32,
        question: u32,
        answer: Option<Answer>,
    },

    QuestionsChosen {
        set: Option<QuestionSetId>,
        row: Option<u32>,
        /// If that row had been used: where the used rows ended.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        repeats_before: Option<u32>,
    },
    /// The contest put this row on the round's desk.
    RowHandedOut {
        at: QuestionRef,
    },
    QuestionSkipped,
    /// Play stopped during this question, and it will not be finished.
    QuestionDropped,

    Paused,
    Resumed,
    TimeAdjusted {
        used: Span,
        by: Span,
    },
    GapReturned {
        used: Span,
        gap: Span,
    },
    LastQuestionAllowed,

    Ended {
        ending: Ending,
    },
    Reopened,
    TieBroken {
        tie: Tie,
        by: TieBreaker,
    },
    QualifiersChanged {
        add: Option<PlayerId>,
        remove: Option<PlayerId>,
    },
    Finished {
        outcome: Outcome,
    },

    MarksEntered {
        marks: Vec<Marked>,
    },
    Reordered {
        player: PlayerId,
        rank: u32,
    },
    OrderReset,

    SettingsChanged {
        settings: Box<Settings>,
        changed: Vec<Setting>,
    },
    Cancelled,

    // These follow from the others, and are kept only so that the record can tell of them.
    Won {
        player: PlayerId,
        place: u32,
    },
    WentOut {
        player: PlayerId,
    },
    AnswersVoided {
        count: u32,
    },
    SetTaken {
        player: PlayerId,
        set: u32,
    },
}

/// Players who are level but for seat order, with fewer qualifying places than there are of them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Tie {
    /// In order of id, so that a moved seat leaves it the same tie.
    pub(super) players: Vec<PlayerId>,
    pub(super) places: u32,
}

/// Stored whole, so that a later release cannot change a finished round. Best first.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Outcome(pub(super) Vec<Placed>);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Placed {
    pub(super) player: PlayerId,
    pub(super) score: Score,
    pub(super) qualifies: bool,
    /// `None` in a round whose places are its ranks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) place: Option<u32>,
}

impl Placed {
    pub(super) fn place_given(&self, rank: u32) -> u32 {
        self.place.unwrap_or(rank)
    }
}

impl Event {
    pub fn joining(&self) -> Vec<PlayerId> {
        match &self.0 {
            Fact::Registered { players } => players.clone(),
            Fact::FieldReviewed { join, .. } => join.iter().map(|seed| seed.player).collect(),
            _ => Vec::new(),
        }
    }

    pub fn leaving(&self) -> Vec<PlayerId> {
        match &self.0 {
            &Fact::Unregistered { player } => vec![player],
            Fact::FieldReviewed { leave, .. } => leave.clone(),
            _ => Vec::new(),
        }
    }
}
