//! What goes on a tournament's structure sheet.

use gyoji_rules::mtt::{AddOnKind, Deduction, EntryKind, Offer, ReentryPrice, Satellite, SidePrize};
use gyoji_rules::poker::Bounty;
use gyoji_rules::{AntePayer, Award, Chips, ColourUp, Money, Structure};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StructureSheet {
    pub structure: Structure,
    pub ante_payer: AntePayer,
    pub buy_in: Money,
    pub starting_chips: Chips,
    pub table_size: u8,
    /// Registration is open through the end of this level; 0 closes it at the start.
    pub late_registration_level: u32,
    /// 0 turns re-entry off.
    pub max_reentries: u32,
    /// Re-entry is open through the end of this level.
    pub reentry_level: u32,
    /// By place, for the present entries.
    pub payouts: Vec<Money>,
    pub extras: StructureExtras,
}

/// What only some tournaments have. The default is to have none of it.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct StructureExtras {
    /// The fee and the bounty are paid on top of the buy-in.
    pub fee: Money,
    pub bounty: Option<Bounty>,
    pub guarantee: Option<Money>,
    pub rebuy: Option<Offer>,
    pub add_on: Option<Offer>,
    pub reentry_price: Option<ReentryPrice>,
    pub entry_kinds: Vec<EntryKind>,
    pub add_on_kinds: Vec<AddOnKind>,
    pub deductions: Vec<Deduction>,
    pub added_money: Option<Money>,
    pub side_prizes: Vec<SidePrize>,
    pub satellite: Option<Satellite>,
    /// Prizes that are not cash, by place. A sheet that has them shows no money.
    pub awards: Option<Vec<Award>>,
    pub colour_ups: Vec<ColourUp>,
    pub is_clock_only: bool,
}
