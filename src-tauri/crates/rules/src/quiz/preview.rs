//! What a round's settings come to, for the form in which they are chosen.

use serde::Serialize;
use specta::Type;

use super::format::swedish::{TOP_TIER_FROM, tier_of};
use super::{Format, Settings};
use crate::GameSettings;
use crate::quiz::QuizRefusal;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct QuizPreview {
    pub refusal: Option<QuizRefusal>,
    /// Whether the format puts anyone out.
    pub has_limit: bool,
    /// 0 where there are none.
    pub max_head_start: u32,
    /// The points that win. This and the tiers are empty while the settings are refused.
    pub goal: Option<u32>,
    /// Those of Swedish10's that a player can be in before winning.
    pub tiers: Vec<TierRule>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct TierRule {
    /// Of correct answers so far.
    pub from: u32,
    /// `None` for the top tier.
    pub to: Option<u32>,
    /// Also the tier's number.
    pub penalty: u32,
    /// Counted for a player who has no penalty yet.
    pub misses_survivable: u32,
}

impl Settings {
    pub fn preview(&self) -> QuizPreview {
        let refusal = self.validate().err();
        let rule = self.rule().filter(|_| refusal.is_none());
        let has_tiers = rule.is_some() && self.format == Format::Swedish10;
        QuizPreview {
            refusal,
            has_limit: self.rule().is_some_and(|rule| rule.limit(self).is_some()),
            max_head_start: self.max_head_start(),
            goal: rule.map(|rule| rule.goal(self)),
            tiers: if has_tiers { self.tier_rules() } else { Vec::new() },
        }
    }

    fn tier_rules(&self) -> Vec<TierRule> {
        let enters_tier = |&correct: &u32| correct == 0 || tier_of(correct) != tier_of(correct - 1);
        let starts = (0..self.win_point).filter(enters_tier);
        let rules = starts.map(|from| {
            let penalty = u32::from(tier_of(from));
            let to = (from..TOP_TIER_FROM).rfind(|&correct| tier_of(correct) == tier_of(from));
            TierRule { from, to, penalty, misses_survivable: (self.lose_point - 1) / penalty }
        });
        rules.collect()
    }
}
