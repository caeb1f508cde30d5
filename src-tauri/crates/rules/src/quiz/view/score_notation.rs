//! A score in the board's notation, which is the same in every language.

use serde::Serialize;
use specta::Type;

use crate::quiz::tally::Tally;
use crate::quiz::{OutAt, PlayerState, Rule, Scoring};

/// More than this many are written as a figure.
const CROSSES_DRAWN: u32 = 4;

/// What a tile shows: the score once, in the rule's own way.
#[derive(Debug, Default, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Face {
    /// Such as `3○`, `7pt`, `1st` or `LOSE`.
    pub main: String,
    /// Such as `××` or `7 - 3`.
    pub detail: String,
}

impl Tally {
    pub(super) fn face(&self, rule: &Rule) -> Face {
        let (points, is_staged) = (minus(self.score.points), rule.scoring == Scoring::Stages);
        let score = match rule.scoring {
            _ if rule.has_tiers() => return Face { main: self.main_line(), detail: self.score_line(rule) },
            _ if rule.counts_answers() => format!("{points}○"),
            Scoring::Stages => format!("St.{}", self.stage()),
            Scoring::Aql => points,
            _ => format!("{points}pt"),
        };
        let detail = match rule.scoring {
            Scoring::NByN | Scoring::OddByEven => self.score_line(rule),
            Scoring::Stages if self.is_in_play() => {
                format!("{}○ {}", self.in_stage.correct, crosses(self.in_stage.misses))
            }
            Scoring::Stages => String::new(),
            Scoring::Chosen => format!("N={}", self.chosen),
            _ if rule.out == OutAt::Crosses || rule.counts_answers() => crosses(self.score.penalty),
            _ => format!("{}○ {}×", self.in_set.correct, self.in_set.misses),
        };
        let (main, detail) = match self.outcome() {
            Some(outcome) if is_staged || self.factors(rule).is_some() => (outcome, detail),
            Some(outcome) if rule.out == OutAt::Crosses || rule.counts_answers() => {
                (outcome, format!("{score} {detail}"))
            }
            Some(outcome) => (outcome, score),
            None => (score, detail),
        };
        Face { main, detail: detail.trim().into() }
    }

    /// The points, or how the player finished.
    pub(super) fn main_line(&self) -> String {
        self.outcome().unwrap_or_else(|| format!("{}pt", self.score.points))
    }

    /// The answers that the points came from.
    pub(super) fn score_line(&self, rule: &Rule) -> String {
        match self.factors(rule) {
            Some((one, other)) => format!("{one} × {other}"),
            None if rule.has_tiers() => format!("{} - {}", self.score.points, self.score.penalty),
            None => format!("{}○ {}×", self.score.correct, self.score.misses),
        }
    }

    fn outcome(&self) -> Option<String> {
        match (self.score.state, self.place) {
            (PlayerState::Win, Some(place)) => Some(ordinal(place)),
            _ => (!self.is_in_play()).then(|| "LOSE".into()),
        }
    }
}

fn crosses(count: u32) -> String {
    if count <= CROSSES_DRAWN { "×".repeat(count as usize) } else { format!("{count}×") }
}

fn minus(points: i32) -> String {
    points.to_string().replace('-', "−")
}

fn ordinal(place: u32) -> String {
    let suffix = match (place % 100, place % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{place}{suffix}")
}
