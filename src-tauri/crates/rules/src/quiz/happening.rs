//! What a command can do in a quiz round, as the facts for one sentence.

use serde::Serialize;
use specta::Type;

use crate::{Happening, Person};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum QuizHappening {
    LeftRound {
        player: Person,
    },
    SeatChanged {
        player: Person,
        number: u32,
    },
    HeadStartSet {
        player: Person,
        points: u32,
    },
    FieldUpdated,
    FieldKept,
    RoundStarted,
    AnsweredCorrect {
        player: Person,
        question: u32,
    },
    AnsweredWrong {
        player: Person,
        question: u32,
    },
    WentThrough {
        question: u32,
    },
    AmendedToCorrect {
        player: Person,
        question: u32,
    },
    AmendedToWrong {
        player: Person,
        question: u32,
    },
    AmendedToThrough {
        question: u32,
    },
    AnswerRemoved {
        question: u32,
    },
    AnswersVoided {
        count: u32,
    },
    WonPlace {
        player: Person,
        place: u32,
    },
    WentOut {
        player: Person,
    },
    QuestionsChosen,
    QuestionsPutAway,
    QuestionSkipped,
    LastQuestionAllowed,
    RoundEnded,
    RoundEndedByHand,
    RoundReopened,
    TieBrokenByRank,
    SuddenDeathBegun,
    QualifierAdded {
        player: Person,
    },
    QualifierRemoved {
        player: Person,
    },
    QualifierReplaced {
        player: Person,
        other: Person,
    },
    PaperMarked {
        player: Person,
    },
    PapersMarked {
        count: u32,
    },
    RankedByHand {
        player: Person,
        place: u32,
    },
    OrderReset,
    RoundCancelled,
    StartingCrossesSet {
        player: Person,
        count: u32,
    },
    NumberChosen {
        player: Person,
        number: u32,
    },
    TeamJoined {
        player: Person,
        number: u32,
    },
    TeamNamed {
        number: u32,
    },
    MovedToOtherGroup {
        player: Person,
    },
    PaperRanksRenewed,
    MovedFromOtherGroup {
        player: Person,
    },
    AnswersWritten {
        question: u32,
        count: u32,
    },
    PointsAdjusted {
        player: Person,
        change: String,
    },
    DeclaredWinner {
        player: Person,
    },
    DeclaredOut {
        player: Person,
    },
    DeclaredPlaying {
        player: Person,
    },
    PanelNamed {
        number: u32,
    },
    EntryAmended {
        number: u32,
    },
    SetEnded,
    SetBegun,
    SetTaken {
        player: Person,
        number: u32,
    },
    PlayerRevealed {
        player: Person,
    },
    PlayersRevealed {
        count: u32,
    },
    RestRevealed,

    #[serde(untagged)]
    Common(Happening),
}

impl From<Happening> for QuizHappening {
    fn from(happening: Happening) -> Self {
        Self::Common(happening)
    }
}
