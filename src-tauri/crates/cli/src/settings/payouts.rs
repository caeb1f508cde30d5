//! The `payouts` setting.

use gyoji_club::rules::{self, Money};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Payouts {
    Tiers,
    Percentages(Vec<Percentage>),
    Amounts(Vec<i64>),
}

#[derive(Deserialize)]
#[serde(try_from = "f64")]
pub(super) struct Percentage {
    hundredths: u32,
}

impl TryFrom<f64> for Percentage {
    type Error = &'static str;

    fn try_from(percent: f64) -> Result<Self, Self::Error> {
        // The cast saturates, so a number that is negative, huge or too fine does not survive the way back.
        let hundredths = (percent * 100.0).round() as u32;
        let is_exact = f64::from(hundredths) / 100.0 == percent;
        is_exact.then_some(Self { hundredths }).ok_or("expected a percentage with at most two decimals")
    }
}

impl From<Payouts> for rules::Payouts {
    fn from(payouts: Payouts) -> Self {
        match payouts {
            Payouts::Tiers => Self::Tiers,
            Payouts::Percentages(shares) => Self::Shares { shares: shares.iter().map(|it| it.hundredths).collect() },
            Payouts::Amounts(amounts) => Self::Amounts { amounts: amounts.into_iter().map(Money).collect() },
        }
    }
}
