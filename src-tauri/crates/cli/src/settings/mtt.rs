//! The settings of a multi-table tournament.

use gyoji_club::rules::mtt::{Settings, StartMode};
use gyoji_club::rules::poker::{Command, EarlierPayments, Poker};
use gyoji_club::rules::{Chips, Currency, Money, Refusal};
use serde::Deserialize;

use super::payouts::Payouts;
use super::structure::{AntePayer, Structure};
use crate::json::Given;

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
    rounding_unit: Given<i64>,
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
            rounding_unit: self.rounding_unit.0.map_or(old.rounding_unit, Money),
            ..old
        }
    }

    fn command(self, poker: Poker, earlier_payments: Option<EarlierPayments>) -> Result<Command, Refusal> {
        Ok(Command::ChangeSettings { settings: Box::new(self.over(poker.mtt()?.settings().clone())), earlier_payments })
    }
}
