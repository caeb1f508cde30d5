//! The settings of a Sit & Go.

use gyoji_club::rules::poker::{Command, EarlierPayments, Poker};
use gyoji_club::rules::sng::{RatingRules, Settings, TimeBankRules};
use gyoji_club::rules::{Currency, Money, Refusal};
use serde::Deserialize;

use super::multipliers::{Multipliers, Template};
use super::structure::{AntePayer, Structure};
use crate::decimal::{Hundredths, Tenths};
use crate::json::{Given, Object};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Changes {
    buy_in: Given<i64>,
    min_buy_in: Given<i64>,
    currency: Given<Currency>,
    template: Given<Template>,
    multipliers: Given<Multipliers>,
    min_multiplier: Given<Hundredths>,
    structure: Given<Structure>,
    ante_payer: Given<AntePayer>,
    chip_scale: Given<u32>,
    call_seconds: Given<u32>,
    time_bank: Given<Object<TimeBank>>,
    /// `null` goes by `rated_from`.
    rated: Given<Option<bool>>,
    rated_from: Given<i64>,
    rating_scale: Given<u32>,
    rating_k: Given<u32>,
    rating_reference_minutes: Given<Tenths>,
    rating_exponent: Given<Hundredths>,
    rating_second_minimum: Given<u32>,
    rating_protected_up_to: Given<u32>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct TimeBank {
    enabled: Given<bool>,
    base_seconds: Given<u32>,
    timeout_cost_seconds: Given<u32>,
    gain_seconds: Given<u32>,
    max_seconds: Given<u32>,
}

impl super::Changes for Changes {
    type Settings = Settings;
    const BUY_IN_MISSING: &str = "buy_in must be given";

    fn has_buy_in(&self) -> bool {
        self.buy_in.0.is_some()
    }

    fn over(self, old: Settings) -> Settings {
        let table = self.template.0.map_or(old.multipliers, Template::multipliers);
        Settings {
            buy_in: self.buy_in.0.map_or(old.buy_in, Money),
            min_buy_in: self.min_buy_in.0.map_or(old.min_buy_in, Money),
            currency: self.currency.0.unwrap_or(old.currency),
            multipliers: self.multipliers.0.map(|rows| rows.over(&table)).unwrap_or(table),
            min_multiplier: self.min_multiplier.0.map_or(old.min_multiplier, |it| it.0),
            structure: self.structure.0.map_or(old.structure, Into::into),
            ante_payer: self.ante_payer.0.map_or(old.ante_payer, Into::into),
            chip_scale: self.chip_scale.0.unwrap_or(old.chip_scale),
            call_seconds: self.call_seconds.0.unwrap_or(old.call_seconds),
            time_bank: self.time_bank.0.map_or(old.time_bank, |Object(changes)| changes.over(old.time_bank)),
            rated: self.rated.0.unwrap_or(old.rated),
            rated_from: self.rated_from.0.map_or(old.rated_from, Money),
            rating: RatingRules {
                scale: self.rating_scale.0.unwrap_or(old.rating.scale),
                k: self.rating_k.0.unwrap_or(old.rating.k),
                reference_tenths: self.rating_reference_minutes.0.map_or(old.rating.reference_tenths, |it| it.0),
                exponent_hundredths: self.rating_exponent.0.map_or(old.rating.exponent_hundredths, |it| it.0),
                second_minimum: self.rating_second_minimum.0.unwrap_or(old.rating.second_minimum),
                protected_up_to: self.rating_protected_up_to.0.unwrap_or(old.rating.protected_up_to),
            },
        }
    }

    fn command(self, poker: Poker, earlier_payments: Option<EarlierPayments>) -> Result<Command, Refusal> {
        // The core's command has no such field, and an answer must not be dropped unread.
        if earlier_payments.is_some() {
            return Err(Refusal::NotInThisGame);
        }
        Ok(Command::ChangeSngSettings { settings: Box::new(self.over(poker.sng()?.settings().clone())) })
    }
}

impl TimeBank {
    fn over(self, old: TimeBankRules) -> TimeBankRules {
        TimeBankRules {
            enabled: self.enabled.0.unwrap_or(old.enabled),
            base: self.base_seconds.0.unwrap_or(old.base),
            timeout_cost: self.timeout_cost_seconds.0.unwrap_or(old.timeout_cost),
            gain: self.gain_seconds.0.unwrap_or(old.gain),
            most: self.max_seconds.0.unwrap_or(old.most),
        }
    }
}
