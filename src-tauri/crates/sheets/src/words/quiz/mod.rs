//! The words on a quiz's sheets.

pub(super) mod english;
pub(super) mod japanese;

use crate::Round;

pub(crate) struct QuizWords {
    // Both sheets
    pub players: &'static str,
    pub questions: &'static str,
    pub qualifiers: &'static str,
    pub rule: fn(&Round) -> String,
    pub not_started_notice: &'static str,
    pub tied_notice: &'static str,
    pub cancelled_notice: &'static str,
    pub result: &'static str,
    pub correct: &'static str,
    pub wrong: &'static str,
    pub penalty: &'static str,
    pub points: &'static str,

    // The ranking
    pub place: &'static str,
    pub qualified: &'static str,
    pub yes: &'static str,
    pub score: &'static str,
    pub tie_break: &'static str,
    pub rates_by_tier: &'static str,
    pub tiers: [&'static str; 4],
    pub everyone: &'static str,

    // The score sheet
    pub score_sheet: &'static str,
    pub legend: &'static str,
    pub seats: fn(first: u32, last: u32) -> String,
    pub bands_note: &'static str,
    pub question: &'static str,
    pub notes: &'static str,
    pub through: &'static str,
    pub void: &'static str,
    pub removed: &'static str,
    pub amended: &'static str,
    pub sudden_death: &'static str,
    pub finished_at: &'static str,
}
