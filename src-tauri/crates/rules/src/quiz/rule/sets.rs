//! A round that is played in sets, each with its own changes to the rule.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::{Amount, Rule};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Sets {
    pub list: Vec<Set>,
    /// Otherwise each set starts afresh, and whoever went out in one is back for the next.
    pub carry_over: bool,
    /// The room sees the scores only once a set has ended.
    pub hidden: bool,
    /// With it each set has one taker, and the last of the list is repeated until someone has taken this many.
    pub to_win: Option<u32>,
}

/// Whatever is `None` is as in the round's rule and limits.
#[derive(Debug, Default, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename = "RuleSet")]
pub struct Set {
    pub correct: Option<Amount>,
    pub miss_by: Option<Amount>,
    pub sits_out: Option<Amount>,
    pub win_at: Option<i32>,
    pub out_at: Option<i32>,
    pub minutes: Option<u32>,
    pub questions: Option<u32>,
    /// How many of the leaders win when it ends.
    pub qualify: u32,
    /// How many of the last are then out.
    pub leave: u32,
}

impl Sets {
    pub(in crate::quiz) fn time_race() -> Self {
        let set = |(gain, loss): (i32, i32)| Set {
            correct: Some(gain.into()),
            miss_by: Some(loss.into()),
            minutes: Some(5),
            qualify: 1,
            leave: 2,
            ..Set::default()
        };
        Self { list: [(1, 1), (1, 2), (2, 2)].map(set).into(), carry_over: true, hidden: true, to_win: None }
    }

    pub(in crate::quiz) fn first_to(sets: u32) -> Self {
        Self { list: vec![Set::default()], carry_over: false, hidden: false, to_win: Some(sets) }
    }

    /// Sets count from 1.
    pub(in crate::quiz) fn numbered(&self, number: u32) -> Option<&Set> {
        self.list.get(number.saturating_sub(1) as usize).or(self.list.last().filter(|_| self.to_win.is_some()))
    }
}

impl Set {
    pub(in crate::quiz) fn applied_to(&self, rule: Rule) -> Rule {
        Rule {
            correct: self.correct.clone().unwrap_or(rule.correct),
            miss_by: self.miss_by.clone().unwrap_or(rule.miss_by),
            sits_out: self.sits_out.clone().unwrap_or(rule.sits_out),
            win_at: self.win_at.unwrap_or(rule.win_at),
            out_at: self.out_at.unwrap_or(rule.out_at),
            ..rule
        }
    }
}
