//! The range of each number of a rule.

use std::ops::RangeInclusive;

use super::{Amount, MissDoes, OutAt, Rule, Scoring, Sets, WinsAt};
use crate::quiz::QuizRefusal;
use crate::quiz::refusal::ensure;
use crate::{Refusal, Setting, count};

/// Of what one answer is worth, and of misses, qualifiers, questions and minutes alike.
pub(in crate::quiz) const MAX_LIMIT: i32 = 1_000;
/// Of a rule's totals, and of one change by hand.
pub(in crate::quiz) const MAX_POINTS: i32 = 1_000_000;
/// Of a list of numbers, of sets and of legs.
const MAX_ROWS: u32 = 20;
const CHANGE: RangeInclusive<i32> = -MAX_LIMIT..=MAX_LIMIT;
const TOTAL: RangeInclusive<i32> = -MAX_POINTS..=MAX_POINTS;
const COUNT: RangeInclusive<u32> = 1..=MAX_LIMIT as u32;
const COUNT_OR_NONE: RangeInclusive<u32> = 0..=MAX_LIMIT as u32;

impl Rule {
    pub(in crate::quiz) fn validate(&self) -> Result<(), QuizRefusal> {
        Setting::RuleStart.within(self.start, TOTAL)?;
        Setting::RuleFloor.within(self.floor.unwrap_or(0), TOTAL)?;
        self.correct.check(Setting::RuleCorrect, CHANGE)?;
        self.miss_by.check(Setting::RuleMissBy, if self.miss == MissDoes::Divide { 1..=MAX_LIMIT } else { CHANGE })?;
        self.crosses.check(Setting::RuleCrosses, 0..=MAX_LIMIT)?;
        self.sits_out.check(Setting::RuleSitsOut, 0..=MAX_LIMIT)?;
        let changes = [
            (Setting::RuleCorrectRivals, self.correct_rivals),
            (Setting::RuleStreakBonus, self.streak_bonus),
            (Setting::RuleMissRivals, self.miss_rivals),
            (Setting::RuleThrough, self.through),
            (Setting::RuleOthersCorrect, self.others_correct),
            (Setting::RuleOthersWrong, self.others_wrong),
            (Setting::RuleSoleBonus, self.sole_bonus),
        ];
        changes.into_iter().try_for_each(|(setting, change)| setting.within(change, CHANGE))?;
        let is_in_points = self.win == WinsAt::Points && self.scoring != Scoring::NByN;
        Setting::WinPoint.within(self.win_at, 1..=if is_in_points { MAX_POINTS } else { MAX_LIMIT })?;
        Setting::LosePoint.within(self.out_at, if self.out == OutAt::Crosses { 1..=MAX_LIMIT } else { TOTAL })?;
        Setting::RuleLegs.within(count(self.legs.len()), u32::from(self.scoring == Scoring::Relay)..=MAX_ROWS)?;
        for leg in &self.legs {
            Setting::LegQuota.within(leg.quota, COUNT)?;
            Setting::LegDrops.within(leg.drops, COUNT_OR_NONE)?;
        }
        let is_repeated = |(index, key)| self.ties[..index].contains(key);
        ensure(!self.ties.iter().enumerate().any(is_repeated), QuizRefusal::RankedTwiceBy)
    }
}

impl Sets {
    pub(in crate::quiz) fn validate(&self, rule: &Rule) -> Result<(), QuizRefusal> {
        Setting::Sets.within(count(self.list.len()), 1..=MAX_ROWS)?;
        Setting::SetsToWin.within(self.to_win.unwrap_or(1), 1..=MAX_ROWS)?;
        ensure(!(self.carry_over && self.to_win.is_some()), QuizRefusal::TakenSetsStartAfresh)?;
        self.list.iter().try_for_each(|set| {
            Setting::TimeLimitMinutes.within(set.minutes.unwrap_or(1), COUNT)?;
            Setting::QuestionLimit.within(set.questions.unwrap_or(1), COUNT)?;
            Setting::SetQualify.within(set.qualify, COUNT_OR_NONE)?;
            Setting::SetLeave.within(set.leave, COUNT_OR_NONE)?;
            set.applied_to(rule.clone()).validate()
        })
    }
}

impl Amount {
    fn check(&self, setting: Setting, range: RangeInclusive<i32>) -> Result<(), QuizRefusal> {
        let numbers = self.numbers();
        ensure(!numbers.is_empty(), QuizRefusal::ListOfNumbersEmpty { setting })?;
        ensure(count(numbers.len()) <= MAX_ROWS, Refusal::TooManyRows { setting, max: MAX_ROWS })?;
        Ok(numbers.iter().try_for_each(|&number| setting.within(number, range.clone()))?)
    }
}
