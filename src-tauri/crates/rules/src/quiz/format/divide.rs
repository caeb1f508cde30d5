//! Divide: start at 10, gain 10 for a correct answer, and the k-th miss divides the points by k. Nobody goes out.

use super::{MissCost, Rule, Settings, Tally};

const STEP: u32 = 10;

pub(super) struct Divide;

impl Rule for Divide {
    fn opening_points(&self, _: &Settings, head_start: u32) -> u32 {
        STEP + head_start
    }

    fn max_head_start(&self, settings: &Settings) -> u32 {
        settings.win_point.saturating_sub(STEP + 1)
    }

    fn limit(&self, _: &Settings) -> Option<u32> {
        None
    }

    fn score_correct(&self, _: &Settings, tally: &mut Tally) {
        tally.score.points += STEP;
    }

    fn score_miss(&self, _: &Settings, tally: &mut Tally) {
        tally.score.points /= tally.score.misses;
    }

    fn miss_cost(&self, _: &Settings, Tally { score, .. }: &Tally) -> MissCost {
        MissCost::FallsTo { points: score.points / (score.misses + 1) }
    }
}
