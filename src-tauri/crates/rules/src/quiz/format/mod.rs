//! The formats. Each is a [`Rule`] for what an answer does to one player; all else is the same for every one.

mod divide;
mod freeze;
mod n_by_n;
mod right_wrong;
mod streak;
pub(super) mod swedish;
mod up_down;

use serde::{Deserialize, Serialize};
use specta::Type;

use super::Settings;
use super::tally::Tally;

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
    /// Written, and marked afterwards.
    Paper,
}

/// What the next miss would do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum MissCost {
    Penalty {
        points: u32,
    },
    /// One more towards the limit, and nothing else.
    Miss,
    /// The points would fall to this.
    FallsTo {
        points: u32,
    },
    SitsOut {
        questions: u32,
    },
}

/// Counts of correct answers and misses are kept for a rule, and are up to date when it is asked to score one.
pub(super) trait Rule {
    fn opening_points(&self, _: &Settings, head_start: u32) -> u32 {
        head_start
    }

    fn max_head_start(&self, settings: &Settings) -> u32 {
        settings.win_point.saturating_sub(1)
    }

    /// The points that win.
    fn goal(&self, settings: &Settings) -> u32 {
        settings.win_point
    }

    /// The penalty that puts a player out, if any does.
    fn limit(&self, settings: &Settings) -> Option<u32> {
        Some(settings.lose_point)
    }

    fn score_correct(&self, _: &Settings, tally: &mut Tally) {
        tally.score.points += 1;
    }

    /// What a miss adds to the penalty.
    fn penalty(&self, _: &Tally) -> u32 {
        1
    }

    fn score_miss(&self, _: &Settings, _: &mut Tally) {}

    fn miss_cost(&self, _: &Settings, _: &Tally) -> MissCost {
        MissCost::Miss
    }

    /// From 1, where the format has tiers.
    fn tier(&self, _: &Tally) -> Option<u8> {
        None
    }

    /// Between equal points, the lower comes first.
    fn rank_within_points(&self, tally: &Tally) -> (u32, u32) {
        (tally.score.misses, 0)
    }

    /// The tile's second line.
    fn score_line(&self, _: &Settings, Tally { score, .. }: &Tally) -> String {
        format!("{}○ {}×", score.correct, score.misses)
    }
}

impl Format {
    pub const ALL: [Self; 8] = [
        Self::Swedish10,
        Self::RightWrong,
        Self::Streak,
        Self::UpDown,
        Self::NByN,
        Self::Freeze,
        Self::Divide,
        Self::Paper,
    ];

    pub(super) fn rule(self) -> Option<&'static dyn Rule> {
        Some(match self {
            Self::Swedish10 => &swedish::Swedish,
            Self::RightWrong => &right_wrong::RightWrong,
            Self::Streak => &streak::Streak,
            Self::UpDown => &up_down::UpDown,
            Self::NByN => &n_by_n::NByN,
            Self::Freeze => &freeze::Freeze,
            Self::Divide => &divide::Divide,
            Self::Paper => return None,
        })
    }

    /// To win, and to go out.
    pub(super) fn default_points(self) -> (u32, u32) {
        match self {
            Self::Swedish10 | Self::NByN | Self::Freeze | Self::Paper => (10, 10),
            Self::RightWrong => (7, 3),
            Self::Streak => (5, 2),
            Self::UpDown => (10, 2),
            Self::Divide => (100, 10),
        }
    }
}
