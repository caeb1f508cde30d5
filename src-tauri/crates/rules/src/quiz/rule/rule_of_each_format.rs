//! The formats, each a preset of the rule with up to two numbers of its own.
//!
//! A stored round names its format, so a preset's rule must never change. Its default numbers may.

use serde::{Deserialize, Deserializer, Serialize, de::IntoDeserializer};
use specta::Type;

use super::{Amount, Leg, MissDoes, OutAt, RankBy, Rule, Scoring, WinsAt, swedish};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    Swedish10,
    /// N○M×.
    RightWrong,
    /// N○M× with streaks.
    Streak,
    UpDown,
    NByN,
    Freeze,
    Divide,
    Counter,
    NewYork,
    /// N○M休.
    Rest,
    Backstream,
    Survival,
    Square,
    Variables,
    Z,
    Attack25,
    Board,
    Aql,
    Relay,
}

/// What a format's `win_point` or `lose_point` is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum NumberMeans {
    CorrectToWin,
    PointsToWin,
    N,
    StartingPoints,
    StagesToWin,
    QuotaOfLeg,
    PenaltyToGoOut,
    MissesToGoOut,
    MinusToGoOut,
    MissesToLock,
    QuestionsSatOut,
}

/// One of a format's numbers, with its default.
type Number = Option<(NumberMeans, u32)>;

pub(in crate::quiz) struct Preset {
    pub(in crate::quiz) win: Number,
    pub(in crate::quiz) lose: Number,
    pub(in crate::quiz) rule: fn(win: i32, lose: i32) -> Rule,
}

const SURVIVORS: i32 = 3;
const RELAY_LEGS: usize = 5;
const AQL_QUESTIONS: u32 = 40;

impl Format {
    pub const ALL: [Self; 19] = [
        Self::Swedish10,
        Self::RightWrong,
        Self::Streak,
        Self::UpDown,
        Self::NByN,
        Self::Freeze,
        Self::Divide,
        Self::Counter,
        Self::NewYork,
        Self::Rest,
        Self::Backstream,
        Self::Survival,
        Self::Square,
        Self::Variables,
        Self::Z,
        Self::Attack25,
        Self::Board,
        Self::Aql,
        Self::Relay,
    ];

    pub(in crate::quiz) fn preset(self) -> Preset {
        use NumberMeans::*;
        let preset = |win, lose, rule| Preset { win, lose, rule };
        match self {
            Self::Swedish10 => preset(Some((CorrectToWin, 10)), Some((PenaltyToGoOut, 10)), |win, lose| Rule {
                crosses: swedish::penalties(),
                ties: vec![RankBy::Points, RankBy::EarlierCorrect, RankBy::FewerCrosses],
                ..right_wrong(win, lose)
            }),
            Self::RightWrong => preset(Some((CorrectToWin, 7)), Some((MissesToGoOut, 3)), right_wrong),
            Self::Streak => preset(Some((PointsToWin, 5)), Some((MissesToGoOut, 2)), |win, lose| Rule {
                streak_bonus: 1,
                ..right_wrong(win, lose)
            }),
            Self::UpDown => preset(Some((PointsToWin, 10)), Some((MissesToGoOut, 2)), |win, lose| Rule {
                miss: MissDoes::Reset,
                ..right_wrong(win, lose)
            }),
            Self::NByN => preset(Some((N, 10)), Some((MissesToGoOut, 10)), |win, lose| Rule {
                scoring: Scoring::NByN,
                ..right_wrong(win, lose)
            }),
            Self::Freeze => preset(Some((CorrectToWin, 10)), None, |win, _| Rule {
                sits_out: Amount::count_of_misses(),
                ..first_to(win)
            }),
            Self::Divide => preset(Some((PointsToWin, 100)), None, |win, _| Rule {
                start: 10,
                correct: 10.into(),
                miss: MissDoes::Divide,
                miss_by: Amount::count_of_misses(),
                ..first_to(win)
            }),
            Self::Counter => preset(None, None, |_, _| Rule { miss_by: 1.into(), ..Rule::default() }),
            Self::NewYork => {
                preset(Some((PointsToWin, 10)), None, |win, _| Rule { miss_by: 1.into(), ..first_to(win) })
            }
            Self::Rest => preset(Some((CorrectToWin, 7)), Some((QuestionsSatOut, 3)), |win, rest| Rule {
                sits_out: rest.into(),
                ..first_to(win)
            }),
            Self::Backstream => preset(Some((PointsToWin, 10)), Some((MinusToGoOut, 10)), |win, minus| Rule {
                miss_by: Amount::count_of_misses(),
                out: OutAt::Points,
                out_at: -minus,
                ..first_to(win)
            }),
            Self::Survival => preset(Some((StartingPoints, 15)), None, |start, _| Rule {
                start,
                floor: Some(0),
                correct: 0.into(),
                correct_rivals: -1,
                miss_by: 2.into(),
                win: WinsAt::LastStanding,
                win_at: SURVIVORS,
                out: OutAt::Points,
                out_at: 0,
                ties: vec![RankBy::Points, RankBy::LastedLonger, RankBy::Correct, RankBy::FewerCrosses],
                ..Rule::default()
            }),
            Self::Square => preset(Some((PointsToWin, 16)), None, |win, _| Rule {
                scoring: Scoring::OddByEven,
                ties: by_points_then_answers(),
                ..first_to(win)
            }),
            Self::Variables => preset(Some((PointsToWin, 30)), None, |win, _| Rule {
                scoring: Scoring::Chosen,
                miss_by: 2.into(),
                ..first_to(win)
            }),
            Self::Z => preset(Some((StagesToWin, 4)), None, |win, _| Rule {
                scoring: Scoring::Stages,
                ties: by_points_then_answers(),
                ..first_to(win)
            }),
            Self::Attack25 => preset(None, None, |_, _| Rule {
                scoring: Scoring::Panels,
                ties: vec![RankBy::Points],
                ..Rule::default()
            }),
            Self::Board => preset(None, None, |_, _| Rule {
                scoring: Scoring::Board,
                correct: 3.into(),
                miss_by: 3.into(),
                others_correct: 1,
                ..Rule::default()
            }),
            Self::Aql => preset(Some((PointsToWin, 200)), Some((MissesToLock, 2)), |win, lock| Rule {
                scoring: Scoring::Aql,
                start: 1,
                miss: MissDoes::Reset,
                ties: vec![RankBy::Points],
                ..right_wrong(win, lock)
            }),
            Self::Relay => preset(Some((QuotaOfLeg, 3)), Some((MissesToGoOut, 6)), |quota, lose| Rule {
                scoring: Scoring::Relay,
                legs: vec![Leg { quota: quota.unsigned_abs(), drops: 0 }; RELAY_LEGS],
                ..right_wrong(quota, lose)
            }),
        }
    }

    pub(in crate::quiz) fn usual_question_limit(self) -> Option<u32> {
        (self == Self::Aql).then_some(AQL_QUESTIONS)
    }

    /// Reads a format, or `None` for a paper. Records and scripts write `"paper"` where a format would stand.
    pub fn or_paper<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Self>, D::Error> {
        let name = Option::<String>::deserialize(deserializer)?.filter(|name| name != "paper");
        name.map(|name| Self::deserialize(name.into_deserializer())).transpose()
    }
}

fn first_to(win_at: i32) -> Rule {
    Rule { win: WinsAt::Points, win_at, ..Rule::default() }
}

fn right_wrong(win_at: i32, out_at: i32) -> Rule {
    Rule { out: OutAt::Crosses, out_at, ..first_to(win_at) }
}

fn by_points_then_answers() -> Vec<RankBy> {
    vec![RankBy::Points, RankBy::Correct, RankBy::FewerCrosses]
}
