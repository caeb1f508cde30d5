//! What a director chooses for a tournament, and the limits on it.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::seating::MAX_SEATS;
use super::{
    AddOnKind, AddedMoney, BestStackForward, DayEnd, Deduction, EntryKind, FixedPrize, MttTemplate, MysteryFrom, Offer,
    ReentryPrice, Satellite, SidePrize,
};
use crate::money::MAX_BUY_IN;
use crate::mtt::MttRefusal;
use crate::mtt::refusal::ensure;
use crate::poker::{Bounty, MAX_PLAYERS, MAX_STARTING_CHIPS, StartMode};
use crate::prizes::{Division, MAX_PRIZE};
use crate::structure::MAX_PERIODS;
use crate::{
    AntePayer, Award, ChipSet, Chips, Currency, GameSettings, Money, Payouts, PrizeRules, Refusal, Rounding, Setting,
    Structure,
};

/// With the highest prices, this many entries, rebuys and add-ons keep the pool below 2^53.
pub(super) const MAX_ENTRIES: u32 = 90_000;
const MAX_FIRST_TABLE: u32 = 99_999;
const MAX_REENTRIES: u32 = 99;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Settings {
    pub buy_in: Money,
    pub currency: Currency,
    pub starting_chips: Chips,
    pub min_players: u32,
    /// Counts people, not entries.
    pub max_players: u32,
    pub table_size: u32,
    /// `None` follows the table size.
    pub final_table_size: Option<u32>,
    pub first_table: u32,
    /// Registration is open through the end of this level; 0 closes it at the start.
    pub late_registration_level: u32,
    /// For each player; 0 is off.
    pub max_reentries: u32,
    pub reentry_level: u32,
    pub start: StartMode,
    pub structure: Structure,
    pub ante_payer: AntePayer,
    pub payouts: Payouts,
    /// `None` goes by the buy-in, so that prizes can be paid in the notes that came in.
    pub rounding_unit: Option<Money>,
    #[serde(default)]
    pub rounding: Rounding,
    #[serde(default)]
    pub prize_rules: PrizeRules,

    // Older stored settings lack the fields below, and read as having these features off.
    /// On top of each entry's buy-in, for the house.
    pub fee: Option<Money>,
    pub guarantee: Option<Money>,
    pub bounty: Option<Bounty>,
    pub rebuy: Option<Offer>,
    pub add_on: Option<Offer>,
    pub reentry_price: Option<ReentryPrice>,
    /// Whatever is sold is owed until the director marks it paid.
    #[serde(default)]
    pub collect_later: bool,
    /// From 1st, in place of cash prizes.
    pub awards: Option<Vec<Award>>,
    /// In place of `payouts`.
    pub satellite: Option<Satellite>,
    /// When they are full, entries wait.
    pub max_tables: Option<u32>,
    /// It tells the room which chips are raced off at a break.
    pub chip_set: Option<ChipSet>,
    /// A head count, with no names and no seats.
    #[serde(default)]
    pub clock_only: bool,
    /// The desk asks who knocked a player out, even without a bounty.
    #[serde(default)]
    pub count_knockouts: bool,
    #[serde(default)]
    pub deductions: Vec<Deduction>,
    pub added_money: Option<AddedMoney>,
    #[serde(default)]
    pub entry_kinds: Vec<EntryKind>,
    #[serde(default)]
    pub add_on_kinds: Vec<AddOnKind>,
    #[serde(default)]
    pub fixed_prizes: Vec<FixedPrize>,
    #[serde(default)]
    pub side_prizes: Vec<SidePrize>,
    /// When a flight, or the first day of a tournament without flights, stops for the night.
    pub day_ends: Option<DayEnd>,
    pub best_stack_forward: Option<BestStackForward>,
    /// Without it no moves are planned, and tables break only by a redraw or by hand.
    #[serde(default = "on")]
    pub balancing: bool,
    /// Everyone draws a new seat when the field fits on each of these numbers of tables.
    #[serde(default)]
    pub redraw_at_tables: Vec<u32>,
    #[serde(default)]
    pub shootout: bool,
    /// In a shootout. `None` is the table's winner alone.
    pub through_each_table: Option<u32>,
    /// A heads-up bracket is seeded in the order of registration, and not drawn by lot.
    #[serde(default)]
    pub seeded_bracket: bool,
    /// The bounties form one pool, which is drawn in envelopes from this moment on.
    pub mystery_bounty: Option<MysteryFrom>,
}

fn on() -> bool {
    true
}

impl GameSettings for Settings {
    type Refusal = MttRefusal;
    type BuiltIn = MttTemplate;

    fn validate(&self) -> Result<(), MttRefusal> {
        let seats = u32::from(MAX_SEATS);
        ensure((Money::ZERO..=MAX_BUY_IN).contains(&self.buy_in), Refusal::BuyInOutOfRange { max_amount: MAX_BUY_IN })?;
        Setting::StartingChips.within(self.starting_chips.0, 1..=MAX_STARTING_CHIPS)?;
        Setting::MaxPlayers.within(self.max_players, 2..=MAX_PLAYERS)?;
        Setting::MinPlayers.within(self.min_players, 2..=self.max_players)?;
        Setting::TableSize.within(self.table_size, 2..=seats)?;
        Setting::FinalTableSize.within(self.final_seats(), self.table_size..=seats)?;
        Setting::FirstTable.within(self.first_table, 1..=MAX_FIRST_TABLE)?;
        Setting::LateRegistrationLevel.within(self.late_registration_level, 0..=MAX_PERIODS)?;
        Setting::MaxReentries.within(self.max_reentries, 0..=MAX_REENTRIES)?;
        Setting::ReentryLevel.within(self.reentry_level, 1..=MAX_PERIODS)?;
        Setting::RoundingUnit.within(self.rounding_unit.map_or(1, |unit| unit.0), 1..=MAX_BUY_IN.0)?;
        if let StartMode::AtCount { players } = self.start {
            Setting::StartAtPlayers.within(players, self.min_players..=self.max_players)?;
        }
        Setting::MaxTables.within(self.max_tables.unwrap_or(1), 1..=MAX_PLAYERS / 2)?;
        self.chip_set.as_ref().map_or(Ok(()), ChipSet::validate)?;
        self.validate_prices()?;
        self.validate_days()?;
        self.validate_seating()?;
        self.validate_mystery()?;
        self.structure.validate()?;
        self.validate_prizes()
    }

    fn built_in() -> Vec<(MttTemplate, Self)> {
        MttTemplate::ALL.map(|template| (template, template.for_the_desk())).into()
    }

    /// A scheduled time, the first table and money from a pot belong to one night. A new game also takes today's rules
    /// for prizes.
    fn for_template(self) -> Self {
        let start = if matches!(self.start, StartMode::AtTime { .. }) { StartMode::ByHand } else { self.start };
        let rounding = if self.prize_rules == PrizeRules::Format1 { Rounding::Nearest } else { self.rounding };
        let added_money = self.added_money.filter(|added| added.season.is_none());
        Self { start, first_table: 1, added_money, rounding, prize_rules: PrizeRules::Format2, ..self }
    }
}

impl Settings {
    fn validate_prizes(&self) -> Result<(), MttRefusal> {
        Setting::Guarantee.within(self.guarantee.unwrap_or_default().0, 0..=MAX_PRIZE)?;
        self.satellite.map_or(Ok(()), Satellite::validate)?;
        self.awards.as_deref().map_or(Ok(()), Award::validate_all)?;
        self.check_combinations()?;
        self.payouts.validate()?;
        self.validate_pool()
    }

    fn check_combinations(&self) -> Result<(), MttRefusal> {
        use Setting::*;
        let in_use = [
            (Guarantee, self.guarantee.is_some()),
            (Bounty, self.bounty.is_some()),
            (AddedMoney, self.added_money.is_some()),
            (FixedPrizes, !self.fixed_prizes.is_empty()),
            (SidePrizes, !self.side_prizes.is_empty()),
            (CountKnockouts, self.count_knockouts),
            (EntryKinds, !self.entry_kinds.is_empty()),
            (AddOnKinds, !self.add_on_kinds.is_empty()),
            (Shootout, self.shootout),
            (DayEnds, self.day_ends.is_some()),
        ];
        for (setting, _) in in_use.into_iter().filter(|&(_, is_used)| is_used) {
            let needs_cash = matches!(setting, Guarantee | Bounty | AddedMoney | FixedPrizes | SidePrizes);
            ensure(!needs_cash || self.awards.is_none(), MttRefusal::NeedsCashPrizes { setting })?;
            let needs_names =
                matches!(setting, Bounty | SidePrizes | CountKnockouts | EntryKinds | AddOnKinds | Shootout | DayEnds);
            ensure(!needs_names || !self.clock_only, MttRefusal::NeedsNames { setting })?;
            let is_extra_prize = matches!(setting, FixedPrizes | SidePrizes);
            ensure(!is_extra_prize || self.satellite.is_none(), MttRefusal::NotInSatellite { setting })?;
        }
        Ok(())
    }

    /// Whether it matters who knocked a player out.
    pub fn has_knockouts(&self) -> bool {
        self.count_knockouts || self.bounty.is_some()
    }

    pub(super) fn is_progressive(&self) -> bool {
        self.bounty.is_some_and(|bounty| bounty.progressive)
    }

    pub(super) fn division(&self) -> Division {
        let unit = self.rounding_unit.unwrap_or_else(|| self.cash_unit());
        Division { unit, rounding: self.rounding, rules: self.prize_rules }
    }

    /// A note or coin of at most a quarter of the buy-in. A freeroll goes by what else makes up its pool.
    fn cash_unit(&self) -> Money {
        let offers = [self.rebuy, self.add_on].map(|offer| offer.map(|offer| offer.price));
        let guaranteed = self.guarantee.map(|guarantee| Money(guarantee.0 / 25));
        let prices = [Some(self.buy_in)].into_iter().chain(offers).chain([guaranteed]);
        let price = prices.flatten().find(|&price| price > Money::ZERO).filter(|_| self.currency != Currency::Points);
        Money(price.unwrap_or_default().0 / 4).note_within()
    }

    pub(super) fn final_seats(&self) -> u32 {
        self.final_table_size.unwrap_or(self.table_size)
    }

    /// The fewest tables that hold this many players.
    pub(super) fn tables_for(&self, players: u32) -> u32 {
        if players <= self.final_seats() { 1 } else { players.div_ceil(self.table_size) }
    }

    /// The seats at each table while this many are in play.
    pub(super) fn seats_with(&self, tables: u32) -> u8 {
        let seats = if tables <= 1 { self.final_seats() } else { self.table_size };
        u8::try_from(seats).unwrap_or(MAX_SEATS).min(MAX_SEATS)
    }
}
