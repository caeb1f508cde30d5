//! What is odd about a rule. The editor points it out, and the round can be played all the same.

use serde::Serialize;
use specta::Type;

use super::{MissDoes, OutAt, RankBy, Rule, Scoring, WinsAt};
use crate::quiz::Settings;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Flaw {
    /// Nobody can win or go out, and there is no limit.
    NeverEnds,
    /// Nothing adds to the points that would win.
    CannotWin,
    /// Nothing leads to what would put a player out.
    CannotGoOut,
    /// The last ones standing win, but nobody can go out.
    NobodyFalls,
    StartsAsWinner,
    StartsOut,
    StartsBelowFloor,
    /// Something comes after the play-off in the order of ties, and is never reached.
    RanksAfterPlayOff,
}

impl Settings {
    /// Over all its sets.
    pub(in crate::quiz) fn flaws(&self) -> Vec<Flaw> {
        let Some(base) = self.base_rule() else { return Vec::new() };
        let has_limit = self.question_limit.is_some() || self.time_limit_minutes.is_some();
        let mut flaws = match &self.sets {
            None => base.flaws(has_limit),
            Some(sets) => (sets.list.iter())
                .flat_map(|set| {
                    set.applied_to(base.clone()).flaws(has_limit || set.minutes.or(set.questions).is_some())
                })
                .collect(),
        };
        flaws.sort_unstable();
        flaws.dedup();
        flaws
    }
}

impl Rule {
    fn flaws(&self, has_limit: bool) -> Vec<Flaw> {
        let can_go_out = match self.out {
            OutAt::Crosses => self.crosses.is_ever(|crosses| crosses > 0),
            OutAt::Points => self.can_fall_to(self.out_at),
            OutAt::Never => false,
        };
        let can_win = match self.win {
            WinsAt::Points => !self.adds_up() || self.can_move(|change| change > 0),
            WinsAt::Correct => true,
            WinsAt::LastStanding => can_go_out,
            WinsAt::Never => self.scoring == Scoring::Panels,
        };
        let flaws = [
            (Flaw::NeverEnds, !(can_win || can_go_out || has_limit)),
            (Flaw::CannotWin, self.win == WinsAt::Points && !can_win),
            (Flaw::CannotGoOut, self.out != OutAt::Never && !can_go_out),
            (Flaw::NobodyFalls, self.win == WinsAt::LastStanding && self.out == OutAt::Never),
            (Flaw::StartsAsWinner, self.win == WinsAt::Points && self.start >= self.goal()),
            (Flaw::StartsOut, self.out == OutAt::Points && self.start <= self.out_at),
            (Flaw::StartsBelowFloor, self.floor.is_some_and(|floor| self.start < floor)),
            (Flaw::RanksAfterPlayOff, self.ties.iter().rev().skip(1).any(|&key| key == RankBy::PlayOff)),
        ];
        flaws.into_iter().filter_map(|(flaw, holds)| holds.then_some(flaw)).collect()
    }

    fn can_fall_to(&self, points: i32) -> bool {
        let shrinks_to = match self.miss {
            MissDoes::Reset => Some(self.start),
            MissDoes::Divide => self.miss_by.is_ever(|divisor| divisor > 1).then_some(0),
            MissDoes::Subtract => (self.scoring == Scoring::NByN).then_some(self.start),
        };
        self.floor.is_none_or(|floor| floor <= points)
            && (self.can_move(|change| change < 0) || shrinks_to.is_some_and(|lowest| lowest <= points))
    }

    /// Whether anything adds a change to a player's points that passes the test.
    fn can_move(&self, test: fn(i32) -> bool) -> bool {
        let by_miss = self.miss == MissDoes::Subtract && self.miss_by.is_ever(|loss| test(-loss));
        let by_own = self.adds_up() && (self.correct.is_ever(test) || by_miss || test(self.streak_bonus));
        let by_board = self.scoring == Scoring::Board
            && [self.others_correct, self.others_wrong, self.sole_bonus].into_iter().any(test);
        by_own || by_board || [self.correct_rivals, self.miss_rivals, self.through].into_iter().any(test)
    }
}
