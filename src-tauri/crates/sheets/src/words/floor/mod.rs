//! The words for what only some tournaments have, and for the cash sheet.

pub(super) mod english;
pub(super) mod japanese;

use gyoji_rules::Award;
use gyoji_rules::mtt::{DealMethod, Tender};

use crate::Remark;

pub(crate) struct FloorWords {
    // Cash sheet
    pub cash_sheet: &'static str,
    pub balances: &'static str,
    pub does_not_balance: fn(difference: &str) -> String,
    pub in_play_notice: &'static str,
    pub side_in: &'static str,
    pub side_out: &'static str,
    pub cash_taken: &'static str,
    pub tickets_taken: &'static str,
    pub still_owed: &'static str,
    pub money_in: &'static str,
    pub overlay: &'static str,
    pub fees: &'static str,
    pub refunds: &'static str,
    pub handed_over: &'static str,
    pub in_the_drawer: &'static str,
    pub sold: &'static str,
    pub item: &'static str,
    pub paid_by: &'static str,
    pub count: &'static str,
    pub each: &'static str,
    pub amount: &'static str,
    pub entry: &'static str,
    pub cash: &'static str,
    pub ticket: &'static str,
    pub free: &'static str,
    pub accounts: &'static str,
    pub entries: &'static str,
    pub paid: &'static str,
    pub owes: &'static str,
    pub due: &'static str,
    pub who_knocked_out_whom: &'static str,
    pub knocked_out: &'static str,
    pub knocked_out_by: &'static str,
    pub nobody_named: &'static str,
    pub list_separator: &'static str,

    // Results
    pub rebuys: &'static str,
    pub add_ons: &'static str,
    pub knockouts: &'static str,
    pub bounties: &'static str,
    pub outcome: &'static str,
    pub won_seat: &'static str,
    pub disqualified: &'static str,
    pub points: fn(count: u32) -> String,
    pub tickets: fn(count: u32) -> String,
    pub deal: fn(DealMethod) -> &'static str,
    pub left_to_play: fn(amount: &str) -> String,
    pub no_names: &'static str,

    // Seating
    pub alternates: &'static str,

    // Structure
    pub to_the_pool: &'static str,
    pub fee: &'static str,
    pub bounty_part: &'static str,
    pub bounty: &'static str,
    pub progressive: fn(amount: &str) -> String,
    pub guarantee: &'static str,
    pub rebuy: &'static str,
    pub each_re_entry: &'static str,
    pub add_on: &'static str,
    pub chips: fn(chips: &str) -> String,
    pub priced: fn(price: &str, chips: &str) -> String,
    pub up_to: fn(limit: u32) -> String,
    pub unlimited: &'static str,
    pub after_level: fn(level: u32) -> String,
    pub through_break: fn(level: u32) -> String,
    pub satellite: &'static str,
    pub seats: fn(count: u32) -> String,
    pub seat_for_every: fn(amount: &str) -> String,
    pub race_off: fn(chips: &str) -> String,
    pub awards: &'static str,
    pub band: fn(first: &str, last: &str) -> String,
}

impl FloorWords {
    pub(crate) fn award(&self, award: &Award) -> String {
        match award {
            Award::Points { points } => (self.points)(*points),
            Award::Tickets { tickets } => (self.tickets)(*tickets),
            Award::Text { text } => text.clone(),
        }
    }

    pub(crate) fn tender(&self, tender: Tender) -> &'static str {
        match tender {
            Tender::Cash => self.cash,
            Tender::Ticket => self.ticket,
            Tender::Free => self.free,
        }
    }

    pub(crate) fn remark(&self, remark: Option<Remark>) -> &'static str {
        match remark {
            Some(Remark::WonSeat) => self.won_seat,
            Some(Remark::Disqualified) => self.disqualified,
            None => "",
        }
    }
}
