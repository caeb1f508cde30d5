//! The words of seat cards, receipts, the prize list and certificates.

pub(super) mod english;
pub(super) mod japanese;

use chrono::NaiveDateTime;

use crate::Honour;

pub(crate) struct HandoutWords {
    pub seat_cards: &'static str,

    // Receipts
    pub receipts: &'static str,
    pub receipt: fn(number: &str) -> String,
    pub paid_in_cash: &'static str,
    pub paid_by_ticket: &'static str,
    pub still_owing: &'static str,
    pub to_hand_back: &'static str,

    // Prize list
    pub prize_list: &'static str,
    pub signature: &'static str,
    pub paid_out_by: &'static str,
    pub checked_by: &'static str,
    pub no_winners: &'static str,

    // Certificates
    pub certificates: &'static str,
    pub certificate: &'static str,
    pub honour: fn(Honour) -> String,
    pub presented_to: &'static str,
    pub addressed: fn(name: &str) -> String,
    /// The lines before the game's name, and after it.
    pub citation: (&'static str, &'static [&'static str]),
    pub date: fn(NaiveDateTime) -> String,
    pub director: &'static str,
}
