//! What a round's settings come to, for the form in which they are chosen.

use serde::Serialize;
use specta::Type;

use super::rule::swedish::{TOP_TIER_FROM, tier_of};
use super::{Clause, Flaw, Format, NumberMeans, OutAt, Rule, Settings};
use crate::GameSettings;
use crate::quiz::QuizRefusal;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct QuizPreview {
    pub refusal: Option<QuizRefusal>,
    /// The format's or the organiser's own, for the editor to start from. A paper has none.
    pub rule: Option<Rule>,
    pub is_house_rule: bool,
    /// What `win_point` and `lose_point` are in this format, if it uses them.
    pub win_means: Option<NumberMeans>,
    pub lose_means: Option<NumberMeans>,
    pub players_a_team: Option<u32>,
    /// Whether the rule puts anyone out.
    pub has_limit: bool,
    /// 0 where there are none.
    pub max_head_start: u32,
    /// These and the tiers are empty while the settings are refused.
    pub clauses: Vec<Clause>,
    pub flaws: Vec<Flaw>,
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
        let (rule, is_valid) = (self.base_rule(), refusal.is_none());
        let preset = self.format.filter(|_| self.rule.is_none()).map(Format::preset);
        QuizPreview {
            refusal,
            is_house_rule: self.has_house_rule(),
            win_means: preset.as_ref().and_then(|preset| Some(preset.win?.0)),
            lose_means: preset.as_ref().and_then(|preset| Some(preset.lose?.0)),
            players_a_team: self.players_a_team(),
            has_limit: rule.as_ref().is_some_and(|rule| rule.out != OutAt::Never),
            max_head_start: self.max_head_start(),
            clauses: if is_valid { self.clauses() } else { Vec::new() },
            flaws: if is_valid { self.flaws() } else { Vec::new() },
            tiers: if is_valid && self.is_plain_swedish() { self.tier_rules() } else { Vec::new() },
            rule,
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
