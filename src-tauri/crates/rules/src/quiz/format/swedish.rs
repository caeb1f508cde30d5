//! Swedish10: a miss costs more the better the player is doing.

use super::{MissCost, Rule, Settings, Tally};

/// From this many correct answers on, a miss costs the most.
pub(in crate::quiz) const TOP_TIER_FROM: u32 = 6;

/// A tier's number is also the penalty for a miss in it.
pub(in crate::quiz) fn tier_of(correct: u32) -> u8 {
    match correct {
        0 => 1,
        1..=2 => 2,
        3..TOP_TIER_FROM => 3,
        TOP_TIER_FROM.. => 4,
    }
}

pub(super) struct Swedish;

impl Rule for Swedish {
    fn max_head_start(&self, _: &Settings) -> u32 {
        0
    }

    fn penalty(&self, tally: &Tally) -> u32 {
        tier_of(tally.score.correct).into()
    }

    fn miss_cost(&self, _: &Settings, tally: &Tally) -> MissCost {
        MissCost::Penalty { points: self.penalty(tally) }
    }

    fn tier(&self, tally: &Tally) -> Option<u8> {
        Some(tier_of(tally.score.correct))
    }

    fn rank_within_points(&self, tally: &Tally) -> (u32, u32) {
        (tally.last_correct, tally.score.penalty)
    }

    fn score_line(&self, _: &Settings, Tally { score, .. }: &Tally) -> String {
        format!("{} - {}", score.correct, score.penalty)
    }
}
