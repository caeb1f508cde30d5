//! Freeze: the k-th miss sits the player out for the next k questions. Nobody goes out.

use super::{MissCost, Rule, Settings, Tally};

pub(super) struct Freeze;

impl Rule for Freeze {
    fn limit(&self, _: &Settings) -> Option<u32> {
        None
    }

    fn score_miss(&self, _: &Settings, tally: &mut Tally) {
        tally.frozen_through = tally.last_missed + tally.score.misses;
    }

    fn miss_cost(&self, _: &Settings, tally: &Tally) -> MissCost {
        MissCost::SitsOut { questions: tally.score.misses + 1 }
    }
}
