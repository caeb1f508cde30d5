//! N by N: correct answers times (N − misses) must reach N². A head start counts as correct answers.

use super::{MissCost, Rule, Settings, Tally};

pub(super) struct NByN;

fn factors(settings: &Settings, tally: &Tally) -> (u32, u32) {
    (tally.score.correct + tally.head_start, settings.win_point.saturating_sub(tally.score.misses))
}

fn multiply(settings: &Settings, tally: &mut Tally) {
    let (correct, left) = factors(settings, tally);
    tally.score.points = correct * left;
}

impl Rule for NByN {
    fn opening_points(&self, settings: &Settings, head_start: u32) -> u32 {
        head_start * settings.win_point
    }

    fn goal(&self, settings: &Settings) -> u32 {
        settings.win_point.pow(2)
    }

    fn score_correct(&self, settings: &Settings, tally: &mut Tally) {
        multiply(settings, tally);
    }

    fn score_miss(&self, settings: &Settings, tally: &mut Tally) {
        multiply(settings, tally);
    }

    fn miss_cost(&self, settings: &Settings, tally: &Tally) -> MissCost {
        let (correct, left) = factors(settings, tally);
        MissCost::FallsTo { points: correct * left.saturating_sub(1) }
    }

    fn score_line(&self, settings: &Settings, tally: &Tally) -> String {
        let (correct, left) = factors(settings, tally);
        format!("{correct} × {left}")
    }
}
