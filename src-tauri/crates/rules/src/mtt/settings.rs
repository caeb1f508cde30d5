//! What a director chooses for a tournament, and the limits on it.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::seating::MAX_SEATS;
use crate::money::MAX_BUY_IN;
use crate::refusal::ensure;
use crate::structure::MAX_PERIODS;
use crate::{AntePayer, Chips, Currency, Instant, Money, Payouts, Refusal, Setting, Structure};

pub(super) const MAX_PLAYERS: u32 = 25_000;
/// With the highest buy-in, this many entries keep the pool below 2^53.
pub(super) const MAX_ENTRIES: u32 = 90_000;
const MAX_STARTING_CHIPS: i64 = 1_000_000_000;
const MAX_FIRST_TABLE: u32 = 99_999;
const MAX_REENTRIES: u32 = 99;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum StartMode {
    ByHand,
    AtCount { players: u32 },
    AtTime { at: Instant },
}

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
    pub rounding_unit: Money,
}

impl Settings {
    pub fn validate(&self) -> Result<(), Refusal> {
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
        Setting::RoundingUnit.within(self.rounding_unit.0, 1..=MAX_BUY_IN.0)?;
        if let StartMode::AtCount { players } = self.start {
            Setting::StartAtPlayers.within(players, self.min_players..=self.max_players)?;
        }
        self.structure.validate()?;
        self.payouts.validate()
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

    pub(super) fn changes_from(&self, old: &Self) -> Vec<Setting> {
        [
            (Setting::BuyIn, self.buy_in != old.buy_in),
            (Setting::Currency, self.currency != old.currency),
            (Setting::StartingChips, self.starting_chips != old.starting_chips),
            (Setting::MinPlayers, self.min_players != old.min_players),
            (Setting::MaxPlayers, self.max_players != old.max_players),
            (Setting::TableSize, self.table_size != old.table_size),
            (Setting::FinalTableSize, self.final_table_size != old.final_table_size),
            (Setting::FirstTable, self.first_table != old.first_table),
            (Setting::LateRegistrationLevel, self.late_registration_level != old.late_registration_level),
            (Setting::MaxReentries, self.max_reentries != old.max_reentries),
            (Setting::ReentryLevel, self.reentry_level != old.reentry_level),
            (Setting::Start, self.start != old.start),
            (Setting::Structure, self.structure != old.structure),
            (Setting::AntePayer, self.ante_payer != old.ante_payer),
            (Setting::Payouts, self.payouts != old.payouts),
            (Setting::RoundingUnit, self.rounding_unit != old.rounding_unit),
        ]
        .into_iter()
        .filter_map(|(setting, changed)| changed.then_some(setting))
        .collect()
    }
}
