//! What only some tournaments have. The default of each is to have none of it.

use std::collections::BTreeMap;

use gyoji_rules::mtt::{Account, Bounty, CashSheet, DealMethod, KnockoutLine, Offer, ReentryPrice, Satellite};
use gyoji_rules::{Award, ColourUp, Money};

use crate::{Progress, SeatRow};

/// For the house, and the only sheet that shows money where the prizes are not cash.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Cash {
    pub progress: Progress,
    pub totals: CashSheet,
    pub accounts: Vec<Account>,
    pub knockouts: Vec<KnockoutLine>,
}

#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct Seating {
    pub seats: Vec<SeatRow>,
    pub table_names: BTreeMap<u32, String>,
    /// Next first.
    pub alternates: Vec<String>,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub struct FloorResults {
    /// The prizes are not cash, so no money is shown.
    pub has_awards: bool,
    pub has_rebuys: bool,
    pub has_add_ons: bool,
    pub has_bounties: bool,
    pub is_satellite: bool,
    /// With what was left to play for.
    pub deal: Option<(DealMethod, Money)>,
    /// In a tournament without names, whose rows are its paid places.
    pub heads_left: Option<u32>,
}

#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct FloorResult {
    pub rebuys: u32,
    pub add_ons: u32,
    pub knockouts: u32,
    pub bounties: Money,
    pub award: Option<Award>,
    pub remark: Option<Remark>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Remark {
    WonSeat,
    Disqualified,
}

#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct FloorTerms {
    /// This and the bounty are paid on top of the buy-in.
    pub fee: Money,
    pub bounty: Option<Bounty>,
    pub guarantee: Option<Money>,
    pub rebuy: Option<Offer>,
    pub add_on: Option<Offer>,
    pub reentry_price: Option<ReentryPrice>,
    pub satellite: Option<Satellite>,
    /// By place. With these no money is shown.
    pub awards: Option<Vec<Award>>,
    pub colour_ups: Vec<ColourUp>,
    pub is_clock_only: bool,
}

impl From<Vec<SeatRow>> for Seating {
    fn from(seats: Vec<SeatRow>) -> Self {
        Self { seats, ..Self::default() }
    }
}
