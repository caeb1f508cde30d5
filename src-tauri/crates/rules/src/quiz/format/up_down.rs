//! Up-down: a miss takes every point, a head start's too.

use super::{MissCost, Rule, Settings, Tally};

pub(super) struct UpDown;

impl Rule for UpDown {
    fn score_miss(&self, _: &Settings, tally: &mut Tally) {
        tally.score.points = 0;
    }

    fn miss_cost(&self, _: &Settings, _: &Tally) -> MissCost {
        MissCost::FallsTo { points: 0 }
    }
}
