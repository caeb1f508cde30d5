//! Why a quiz round refuses a command or its settings.

use serde::Serialize;
use specta::Type;

use crate::{PlayerId, Refusal, Setting};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum QuizRefusal {
    RoundEmpty,
    RoundFull {
        max: u32,
    },
    RoundNotStarted,
    RoundAlreadyStarted,
    RoundNotFinished,
    RoundOver,
    RoundWasOver,
    NotEndedByHand,
    EveryoneWouldQualify {
        players: u32,
        qualifiers: u32,
    },
    PlayerHasWon {
        player: PlayerId,
    },
    PlayerIsOut {
        player: PlayerId,
    },
    PlayerSitsOut {
        player: PlayerId,
        count: u32,
    },
    PlayerHasMissed {
        player: PlayerId,
    },
    PlayerHasAnswered {
        player: PlayerId,
    },
    CouldNotAnswer {
        player: PlayerId,
        question: u32,
    },
    QuestionTaken,
    NoSuchEntry {
        count: u32,
    },
    TooManyAnswers {
        max: u32,
    },
    NoQuestionSet,
    NoTimeLimit,
    TimeIsUp,
    TimeIsNotUp,
    NoTie,
    TieNeedsBreaking,
    NotInTie {
        player: PlayerId,
    },
    EarlierRanksTied,
    ChooseExactly {
        count: u32,
    },
    AlreadyQualified {
        player: PlayerId,
    },
    NotQualified {
        player: PlayerId,
    },
    NoHeadStarts,
    HeadStartTooLarge {
        max: u32,
    },
    PositionOutOfRange {
        max: u32,
    },
    NobodyToTake,
    NotOnPaper,
    OnlyOnPaper,
    PaperCannotChange,
    ScoreOutOfRange {
        player: PlayerId,
        max: i32,
    },
    TieBreakOutOfRange {
        player: PlayerId,
        max: i64,
    },

    RankedTwiceBy,
    ListOfNumbersEmpty {
        setting: Setting,
    },
    TakenSetsStartAfresh,
    NotInThisRule,
    PlayerIsLocked {
        player: PlayerId,
    },
    PlayerNotRunning {
        player: PlayerId,
    },
    NumberNotChosen {
        player: PlayerId,
    },
    ChangeByHandTooLarge {
        max: i32,
    },
    EntryOfAnotherKind,
    SetIsOver,
    SetNotOver,
    SetsUnderWay,
    PanelAwaited,
    NoPanelAwaited,
    PanelNotAllowed,
    TooManyForPanels {
        max: u32,
    },
    NoTeams,
    TooFewTeams,
    AqlNeedsTwoTeams,
    TeamTooLarge {
        max: u32,
    },
    NobodyToCall,
    InAnotherGroup {
        player: PlayerId,
    },
    NotGroupsOfOneRound,
    CoursesTooSmall {
        players: u32,
        places: u32,
    },
    #[serde(untagged)]
    Common(Refusal),
}

impl From<Refusal> for QuizRefusal {
    fn from(refusal: Refusal) -> Self {
        Self::Common(refusal)
    }
}

pub(super) fn ensure(holds: bool, otherwise: impl Into<QuizRefusal>) -> Result<(), QuizRefusal> {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}
