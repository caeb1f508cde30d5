//! Every table and constant of a Sit & Go, and the limits on them.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::multipliers::{MAX_MULTIPLIER, ONCE};
use super::{Multipliers, Row, SngTemplate, TimeBankRules};
use crate::money::MAX_BUY_IN;
use crate::rating::RatingRules;
use crate::setting::in_wholes;
use crate::sng::SngRefusal;
use crate::sng::refusal::ensure;
use crate::{AntePayer, Chips, Currency, GameSettings, Money, Period, Refusal, Setting, Structure};

const MAX_CHIP_SCALE: u32 = 100_000;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SngSettings {
    pub buy_in: Money,
    pub min_buy_in: Money,
    pub currency: Currency,
    /// The guarantee, in hundredths.
    pub min_multiplier: u32,
    pub multipliers: Multipliers,
    /// Before the chip scale.
    pub structure: Structure,
    pub ante_payer: AntePayer,
    /// Multiplies blinds and stacks, to suit the chip set.
    pub chip_scale: u32,
    pub call_seconds: u32,
    pub time_bank: TimeBankRules,
    /// `None` goes by `rated_from`.
    pub rated: Option<bool>,
    pub rated_from: Money,
    pub rating: RatingRules,
}

impl GameSettings for SngSettings {
    type Refusal = SngRefusal;
    type BuiltIn = SngTemplate;

    fn validate(&self) -> Result<(), SngRefusal> {
        Setting::MinBuyIn.within(self.min_buy_in.0, 0..=MAX_BUY_IN.0)?;
        ensure(self.buy_in >= self.min_buy_in, SngRefusal::BuyInUnderMinimum { min_amount: self.min_buy_in })?;
        ensure(self.buy_in <= MAX_BUY_IN, Refusal::BuyInOutOfRange { max_amount: MAX_BUY_IN })?;
        Setting::MinMultiplier.within(in_wholes(self.min_multiplier, ONCE), 1..=MAX_MULTIPLIER / ONCE)?;
        self.multipliers.validate(self.min_multiplier)?;
        Setting::ChipScale.within(self.chip_scale, 1..=MAX_CHIP_SCALE)?;
        self.structure.validate()?;
        self.scaled_structure().validate()?;
        Setting::CallSeconds.within(self.call_seconds, 1..=3_600)?;
        self.time_bank.validate()?;
        Setting::RatedFrom.within(self.rated_from.0, 0..=MAX_BUY_IN.0)?;
        Ok(self.rating.validate()?)
    }

    fn built_in() -> Vec<(SngTemplate, Self)> {
        SngTemplate::ALL.map(|template| (template, template.settings())).into()
    }
}

impl SngSettings {
    pub fn is_rated(&self) -> bool {
        self.rated.unwrap_or(self.buy_in >= self.rated_from)
    }

    /// The blinds as they are played.
    pub fn scaled_structure(&self) -> Structure {
        let scaled = |chips: Chips| Chips(chips.0.saturating_mul(self.chip_scale.into()));
        Structure(self.structure.0.iter().map(|period| period.with_bets(scaled)).collect())
    }

    /// The row's depth times the first big blind.
    pub fn starting_chips(&self, row: &Row) -> Chips {
        let first_big_blind = self.structure.get(0).and_then(Period::blinds).unwrap_or_default().unit();
        Chips(first_big_blind.0.saturating_mul(i64::from(self.chip_scale) * i64::from(row.stack_big_blinds)))
    }
}
