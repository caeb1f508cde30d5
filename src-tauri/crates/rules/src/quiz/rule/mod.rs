//! A buzzer round's rule, as data that an organiser can edit. Each [`Format`] is a preset of it.

mod amount;
mod description;
mod limits;
mod rule_of_each_format;
mod sets;
pub(super) mod swedish;
mod warnings;

use serde::{Deserialize, Serialize};
use specta::Type;

pub use self::amount::{Amount, Counted};
pub use self::description::{Clause, ClauseKind};
pub(super) use self::limits::{MAX_LIMIT, MAX_POINTS};
pub use self::rule_of_each_format::{Format, NumberMeans};
pub use self::sets::{Set, Sets};
pub use self::warnings::Flaw;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Rule {
    pub scoring: Scoring,
    pub start: i32,
    /// Points never fall below it.
    pub floor: Option<i32>,
    /// What a correct answer adds. In a board round, the buzzer's.
    pub correct: Amount,
    /// Added to each rival who is still playing.
    pub correct_rivals: i32,
    /// Added if the correct answer before was the same player's, with no miss of theirs since.
    pub streak_bonus: i32,
    /// The answer that earns the bonus also ends the streak.
    pub bonus_ends_streak: bool,
    pub miss: MissDoes,
    /// What a miss subtracts, or divides by.
    pub miss_by: Amount,
    pub miss_rivals: i32,
    /// The × that a miss adds.
    pub crosses: Amount,
    /// The questions that a miss sits out.
    pub sits_out: Amount,
    /// Added to everyone who is still playing.
    pub through: i32,
    /// In a board round, what is added for someone who did not buzz.
    pub others_correct: i32,
    pub others_wrong: i32,
    /// In a board round, added for the only correct answer.
    pub sole_bonus: i32,
    /// A relay's, in order.
    pub legs: Vec<Leg>,
    pub win: WinsAt,
    pub win_at: i32,
    pub out: OutAt,
    pub out_at: i32,
    /// What ranks those who have not won, in order.
    pub ties: Vec<RankBy>,
}

/// Where the points come from. All but `Sum` have code of their own, for what the rule's numbers cannot say.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Scoring {
    Sum,
    /// The same, with a player's own gains and losses multiplied by the number that they chose.
    Chosen,
    /// Correct answers × (N − misses), where N is `win_at`.
    NByN,
    /// Correct answers on odd questions × those on even ones.
    OddByEven,
    /// A point for each stage cleared.
    Stages,
    /// A point for each panel held.
    Panels,
    /// Everyone writes an answer.
    Board,
    /// A team has the product of its slots, and a slot is locked where a player would go out.
    Aql,
    /// One runner answers for a team.
    Relay,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum MissDoes {
    Subtract,
    /// Back to the starting points, without any head start.
    Reset,
    /// Rounded down.
    Divide,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum WinsAt {
    Points,
    Correct,
    LastStanding,
    Never,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum OutAt {
    Crosses,
    /// At these points or fewer.
    Points,
    Never,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum RankBy {
    Points,
    Correct,
    FewerCrosses,
    EarlierCorrect,
    LastedLonger,
    PaperRank,
    EarlierRank,
    /// A tie on the qualifying line goes straight to sudden death.
    PlayOff,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Leg {
    /// The correct answers that it takes.
    pub quota: u32,
    /// A checkpoint: the last this many teams to be short of the leg's end are out.
    pub drops: u32,
}

/// +1 for a correct answer and one × for a miss, with no end.
impl Default for Rule {
    fn default() -> Self {
        Self {
            scoring: Scoring::Sum,
            start: 0,
            floor: None,
            correct: 1.into(),
            correct_rivals: 0,
            streak_bonus: 0,
            bonus_ends_streak: false,
            miss: MissDoes::Subtract,
            miss_by: 0.into(),
            miss_rivals: 0,
            crosses: 1.into(),
            sits_out: 0.into(),
            through: 0,
            others_correct: 0,
            others_wrong: 0,
            sole_bonus: 0,
            legs: Vec::new(),
            win: WinsAt::Never,
            win_at: 10,
            out: OutAt::Never,
            out_at: 3,
            ties: vec![RankBy::Points, RankBy::FewerCrosses],
        }
    }
}

impl Rule {
    /// The points, correct answers or players left that win.
    pub fn goal(&self) -> i32 {
        match (self.scoring, self.win) {
            (Scoring::NByN, WinsAt::Points) => self.win_at.saturating_mul(self.win_at),
            (Scoring::Relay, _) => self.leg_ends().last().unwrap_or(0),
            _ => self.win_at,
        }
    }

    /// The points at which each leg of a relay ends.
    pub(super) fn leg_ends(&self) -> impl Iterator<Item = i32> {
        self.legs.iter().scan(0_i32, |total, leg| {
            *total = total.saturating_add_unsigned(leg.quota);
            Some(*total)
        })
    }

    /// Whether `correct` and `miss` say what an answer does to the player's points.
    pub fn adds_up(&self) -> bool {
        !matches!(self.scoring, Scoring::NByN | Scoring::OddByEven | Scoring::Stages | Scoring::Panels)
    }

    pub(super) fn miss_changes_points(&self) -> bool {
        self.scoring == Scoring::NByN || (self.adds_up() && (self.miss != MissDoes::Subtract || !self.miss_by.is(0)))
    }

    /// Whether the points are only a count of correct answers, and so are shown as ○.
    pub(super) fn counts_answers(&self) -> bool {
        let others = [self.start, self.correct_rivals, self.streak_bonus, self.miss_rivals, self.through];
        matches!(self.scoring, Scoring::Sum | Scoring::Relay)
            && self.correct.is(1)
            && !self.miss_changes_points()
            && others == [0; 5]
    }

    /// A match is won by whoever leads at its end, and may be drawn.
    pub(super) fn is_match(&self) -> bool {
        matches!(self.scoring, Scoring::Aql | Scoring::Panels)
    }

    /// The largest head start that does not win by itself.
    pub(super) fn max_head_start(&self) -> u32 {
        let most = match (self.scoring, self.win) {
            _ if self.has_tiers() => 0,
            (Scoring::OddByEven | Scoring::Panels | Scoring::Aql, _) => 0,
            (Scoring::NByN, _) => self.win_at.saturating_sub(1),
            (_, WinsAt::Points) => self.goal().saturating_sub(self.start).saturating_sub(1),
            _ => MAX_LIMIT,
        };
        most.max(0).unsigned_abs()
    }

    /// The most × that a player can start with, and not be out.
    pub(super) fn max_starting_crosses(&self) -> u32 {
        if self.out == OutAt::Crosses { self.out_at.saturating_sub(1).max(0).unsigned_abs() } else { 0 }
    }
}
