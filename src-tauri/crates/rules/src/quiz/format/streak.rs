//! N○M× with streaks: a correct answer is worth 2 if the one before it was the same player's, with no miss of theirs since.

use super::{Rule, Settings, Tally};

pub(super) struct Streak;

impl Rule for Streak {
    fn score_correct(&self, settings: &Settings, tally: &mut Tally) {
        tally.score.points += if tally.is_on_streak { 2 } else { 1 };
        tally.is_on_streak = !(tally.is_on_streak && settings.double_ends_streak);
    }

    fn score_miss(&self, _: &Settings, tally: &mut Tally) {
        tally.is_on_streak = false;
    }
}
