//! The settings of a multi-table tournament.

use gyoji_club::rules::mtt::{Settings, StartMode};
use gyoji_club::rules::poker::{Command, EarlierPayments, Poker};
use gyoji_club::rules::{Chips, Currency, Money, Refusal, Rounding};
use serde::Deserialize;

use super::awards::{Award, Satellite};
use super::chip_set::ChipSet;
use super::payouts::Payouts;
use super::prices::{Bounty, Offer, ReentryPrice};
use super::structure::{AntePayer, Structure};
use crate::json::{Given, Object};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Changes {
    buy_in: Given<i64>,
    /// The core's names are those of ISO 4217.
    currency: Given<Currency>,
    starting_chips: Given<i64>,
    min_players: Given<u32>,
    max_players: Given<u32>,
    table_size: Given<u32>,
    /// `null` follows the table size.
    final_table_size: Given<Option<u32>>,
    first_table: Given<u32>,
    late_registration_level: Given<u32>,
    max_reentries: Given<u32>,
    reentry_level: Given<u32>,
    /// `null` is a start by hand.
    start_at_players: Given<Option<u32>>,
    structure: Given<Structure>,
    ante_payer: Given<AntePayer>,
    payouts: Given<Payouts>,
    /// `null` goes by the buy-in.
    rounding_unit: Given<Option<i64>>,
    rounding: Given<Rounding>,
    collect_later: Given<bool>,
    clock_only: Given<bool>,

    // `null` turns each of these off.
    fee: Given<Option<i64>>,
    guarantee: Given<Option<i64>>,
    bounty: Given<Option<Object<Bounty>>>,
    rebuy: Given<Option<Object<Offer>>>,
    add_on: Given<Option<Object<Offer>>>,
    reentry_price: Given<Option<Object<ReentryPrice>>>,
    awards: Given<Option<Vec<Award>>>,
    satellite: Given<Option<Satellite>>,
    max_tables: Given<Option<u32>>,
    chip_set: Given<Option<ChipSet>>,
}

impl super::Changes for Changes {
    type Settings = Settings;
    const BUY_IN_MISSING: &str = "buy_in must be given; 0 is a freeroll";

    fn has_buy_in(&self) -> bool {
        self.buy_in.0.is_some()
    }

    fn over(self, old: Settings) -> Settings {
        let start = |players: Option<u32>| players.map_or(StartMode::ByHand, |players| StartMode::AtCount { players });
        Settings {
            buy_in: self.buy_in.0.map_or(old.buy_in, Money),
            currency: self.currency.0.unwrap_or(old.currency),
            starting_chips: self.starting_chips.0.map_or(old.starting_chips, Chips),
            min_players: self.min_players.0.unwrap_or(old.min_players),
            max_players: self.max_players.0.unwrap_or(old.max_players),
            table_size: self.table_size.0.unwrap_or(old.table_size),
            final_table_size: self.final_table_size.0.unwrap_or(old.final_table_size),
            first_table: self.first_table.0.unwrap_or(old.first_table),
            late_registration_level: self.late_registration_level.0.unwrap_or(old.late_registration_level),
            max_reentries: self.max_reentries.0.unwrap_or(old.max_reentries),
            reentry_level: self.reentry_level.0.unwrap_or(old.reentry_level),
            start: self.start_at_players.0.map_or(old.start, start),
            structure: self.structure.0.map_or(old.structure, Into::into),
            ante_payer: self.ante_payer.0.map_or(old.ante_payer, Into::into),
            payouts: self.payouts.0.map_or(old.payouts, Into::into),
            rounding_unit: self.rounding_unit.over(old.rounding_unit, Money),
            rounding: self.rounding.0.unwrap_or(old.rounding),
            prize_rules: old.prize_rules,
            collect_later: self.collect_later.0.unwrap_or(old.collect_later),
            clock_only: self.clock_only.0.unwrap_or(old.clock_only),
            fee: self.fee.over(old.fee, Money),
            guarantee: self.guarantee.over(old.guarantee, Money),
            bounty: self.bounty.over(old.bounty, Into::into),
            rebuy: self.rebuy.over(old.rebuy, Into::into),
            add_on: self.add_on.over(old.add_on, Into::into),
            reentry_price: self.reentry_price.over(old.reentry_price, Into::into),
            awards: self.awards.over(old.awards, |awards| awards.into_iter().map(Into::into).collect()),
            satellite: self.satellite.over(old.satellite, Into::into),
            max_tables: self.max_tables.0.unwrap_or(old.max_tables),
            chip_set: self.chip_set.over(old.chip_set, Into::into),
        }
    }

    fn command(self, poker: Poker, earlier_payments: Option<EarlierPayments>) -> Result<Command, Refusal> {
        Ok(Command::ChangeSettings { settings: Box::new(self.over(poker.mtt()?.settings().clone())), earlier_payments })
    }
}
