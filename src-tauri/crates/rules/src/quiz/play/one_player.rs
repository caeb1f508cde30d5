//! What the rule makes of one player's own answer.

use crate::quiz::round::Seat;
use crate::quiz::rule::swedish::tier_of;
use crate::quiz::tally::{Counts, Tally};
use crate::quiz::{MissDoes, Rule, Scoring};

/// Far beyond any rule's goal, and far enough within 32 bits for a sum not to overflow.
const MOST_POINTS: i64 = 999_999_999;

impl Tally {
    /// A head start that a change of settings has made too large counts as the largest that there can be.
    pub(super) fn opening(rule: &Rule, seat: &Seat) -> Self {
        let head_start = seat.head_start.min(rule.max_head_start());
        let crosses = seat.starting_crosses.min(rule.max_starting_crosses());
        let mut tally = Self {
            head_start,
            chosen: seat.chosen.unwrap_or(1),
            in_set: Counts { correct: 0, misses: crosses },
            ..Self::default()
        };
        tally.score.penalty = crosses;
        let lead = if rule.scoring == Scoring::NByN { tally.product(rule) } else { head_start.into() };
        tally.score.points = within_bounds(i64::from(rule.start) + lead);
        tally
    }

    /// Returns whether it cleared a stage.
    pub(in crate::quiz) fn add_correct(&mut self, rule: &Rule, question: u32) -> bool {
        let (before, product) = (self.in_set, self.product(rule));
        self.score.correct += 1;
        self.in_set.correct += 1;
        self.by_parity[question as usize % 2] += 1;
        self.in_stage.correct += 1;
        let clears = rule.scoring == Scoring::Stages && self.in_stage.correct >= self.stage();
        if rule.adds_up() {
            let bonus = if self.is_on_streak { rule.streak_bonus } else { 0 };
            self.add(rule, (i64::from(rule.correct.after(before)) + i64::from(bonus)) * self.stake(rule));
            self.is_on_streak = rule.streak_bonus != 0 && !(self.is_on_streak && rule.bonus_ends_streak);
        } else {
            self.add(rule, self.product(rule) - product + i64::from(clears));
        }
        clears
    }

    pub(in crate::quiz) fn add_miss(&mut self, rule: &Rule, question: u32) {
        let (before, points) = (self.in_set, i64::from(self.score.points));
        self.score.misses += 1;
        self.in_set.misses += 1;
        self.in_stage.misses += 1;
        (self.last_missed, self.is_on_streak) = (question, false);
        self.add_crosses(rule, rule.crosses.after(before));
        let by = i64::from(rule.miss_by.after(before));
        match rule.miss {
            _ if !rule.adds_up() => {}
            MissDoes::Subtract => self.add(rule, -by * self.stake(rule)),
            MissDoes::Reset => self.add(rule, i64::from(rule.start) - points),
            MissDoes::Divide => self.add(rule, points.div_euclid(by.max(1)) - points),
        }
        let mut rest = rule.sits_out.after(before);
        if rule.scoring == Scoring::Stages {
            match self.stage() {
                1 => rest = rest.max(1),
                stage => self.is_locked = self.in_stage.misses >= stage - 1,
            }
        }
        if rest > 0 {
            self.frozen_through = question.saturating_add_signed(rest);
        }
    }

    pub(super) fn add(&mut self, rule: &Rule, points: i64) {
        if points != 0 {
            let sum = within_bounds(i64::from(self.score.points) + points);
            self.score.points = rule.floor.map_or(sum, |floor| sum.max(floor.min(self.score.points)));
        }
    }

    pub(super) fn add_crosses(&mut self, rule: &Rule, crosses: i32) {
        let product = self.product(rule);
        self.score.penalty = self.score.penalty.saturating_add_signed(crosses);
        self.add(rule, self.product(rule) - product);
    }

    /// The two numbers that are multiplied, in a rule that multiplies. In N by N a head start counts as correct answers.
    pub(in crate::quiz) fn factors(&self, rule: &Rule) -> Option<(u32, u32)> {
        match rule.scoring {
            Scoring::NByN => Some((
                self.in_set.correct + self.head_start,
                rule.win_at.unsigned_abs().saturating_sub(self.score.penalty),
            )),
            Scoring::OddByEven => Some((self.by_parity[1], self.by_parity[0])),
            _ => None,
        }
    }

    /// The stage that the player is in, from 1.
    pub(in crate::quiz) fn stage(&self) -> u32 {
        self.score.points.max(0).unsigned_abs() + 1
    }

    /// Swedish10's, from 1.
    pub(in crate::quiz) fn tier(&self, rule: &Rule) -> Option<u8> {
        rule.has_tiers().then(|| tier_of(self.in_set.correct))
    }

    fn product(&self, rule: &Rule) -> i64 {
        self.factors(rule).map_or(0, |(one, other)| i64::from(one) * i64::from(other))
    }

    fn stake(&self, rule: &Rule) -> i64 {
        if rule.scoring == Scoring::Chosen { self.chosen.into() } else { 1 }
    }
}

pub(super) fn within_bounds(points: i64) -> i32 {
    points.clamp(-MOST_POINTS, MOST_POINTS) as i32
}
