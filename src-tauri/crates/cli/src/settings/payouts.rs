//! The `payouts` setting.

use gyoji_club::rules::{self, Money};
use serde::{Deserialize, Serialize};

use crate::decimal::Hundredths;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Payouts {
    Tiers,
    Percentages(Vec<Percentage>),
    Amounts(Vec<i64>),
    Curve(Curve),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Curve {
    paid_share: Percentage,
    min_cash: i64,
    first_share: Percentage,
}

/// In hundredths of a percent.
#[derive(Serialize, Deserialize)]
#[serde(try_from = "f64")]
pub(super) struct Percentage(pub(super) u32);

impl TryFrom<f64> for Percentage {
    type Error = &'static str;

    fn try_from(percent: f64) -> Result<Self, Self::Error> {
        let share = Hundredths::try_from(percent).or(Err("expected a percentage with at most two decimals"))?;
        Ok(Self(share.0))
    }
}

impl From<Payouts> for rules::Payouts {
    fn from(payouts: Payouts) -> Self {
        match payouts {
            Payouts::Tiers => Self::Tiers,
            Payouts::Percentages(shares) => Self::Shares { shares: shares.iter().map(|it| it.0).collect() },
            Payouts::Amounts(amounts) => Self::Amounts { amounts: amounts.into_iter().map(Money).collect() },
            Payouts::Curve(Curve { paid_share, min_cash, first_share }) => Self::Curve {
                curve: rules::Curve { paid_share: paid_share.0, min_cash: Money(min_cash), first_share: first_share.0 },
            },
        }
    }
}
