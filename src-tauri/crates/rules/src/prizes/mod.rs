//! Dividing a pool. Prizes always add up to it.

mod award;
mod curve;
mod division;

use serde::{Deserialize, Serialize};
use specta::Type;

pub use award::Award;
pub use curve::Curve;
pub(crate) use division::{Division, round_deal, split};
pub use division::{PrizeRules, Rounding};

use crate::refusal::ensure;
use crate::{Money, Refusal, count};

pub(crate) const MAX_PAID_PLACES: u32 = 5_000;
pub(crate) const MAX_PRIZE: i64 = 1_000_000_000_000_000;
/// 100%, in hundredths of a percent.
const WHOLE: i64 = 10_000;
/// From this many entries, the tiers give way to a curve.
const LARGE_FIELD: u32 = 55;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Payouts {
    /// More places are paid as entries grow.
    Tiers,
    /// Hundredths of a percent, by place.
    Shares {
        shares: Vec<u32>,
    },
    /// Paid as typed when they add up to the pool, and scaled to it when they do not.
    Amounts {
        amounts: Vec<Money>,
    },
    Curve {
        curve: Curve,
    },
}

impl Payouts {
    pub(crate) fn validate(&self) -> Result<(), Refusal> {
        if let Self::Curve { curve } = self {
            return curve.validate();
        }
        let weights = self.weights(0);
        let places = count(weights.len());
        ensure((1..=MAX_PAID_PLACES).contains(&places), Refusal::PaidPlacesOutOfRange { max: MAX_PAID_PLACES })?;
        let mut above = MAX_PRIZE;
        for (place, &weight) in (1..).zip(&weights) {
            ensure((1..=MAX_PRIZE).contains(&weight), Refusal::PrizeOutOfRange { place })?;
            ensure(weight <= above, Refusal::PrizesRise { place })?;
            above = weight;
        }
        let total: i64 = weights.iter().sum();
        let percent = format!("{}.{:02}", total / 100, total % 100);
        ensure(total == WHOLE || !matches!(self, Self::Shares { .. }), Refusal::SharesNotWhole { percent })
    }

    /// Each place's part of the pool, relative to the others'.
    fn weights(&self, entries: u32) -> Vec<i64> {
        match (self, entries) {
            (Self::Tiers, ..=6) => vec![6_500, 3_500],
            (Self::Tiers, 7..=18) => vec![5_000, 3_000, 2_000],
            (Self::Tiers, 19..=27) => vec![4_500, 2_500, 1_800, 1_200],
            (Self::Tiers, 28..) => vec![4_000, 2_300, 1_600, 1_200, 900],
            (Self::Shares { shares }, _) => shares.iter().map(|&share| share.into()).collect(),
            (Self::Amounts { amounts }, _) => amounts.iter().map(|amount| amount.0).collect(),
            (Self::Curve { .. }, _) => Vec::new(),
        }
    }

    /// What the typed amounts add up to, if amounts were typed.
    pub(crate) fn typed_total(&self) -> Option<Money> {
        match self {
            Self::Amounts { amounts } => Some(amounts.iter().copied().sum()),
            Self::Tiers | Self::Shares { .. } | Self::Curve { .. } => None,
        }
    }

    /// The prize for each place that exists. They add up to the pool.
    pub(crate) fn prizes(&self, pool: Money, entries: u32, people: u32, division: Division) -> Vec<Money> {
        let curve = match *self {
            Self::Curve { curve } => Some(curve),
            Self::Tiers if entries >= LARGE_FIELD && division.rules != PrizeRules::Format1 => {
                Some(Curve::usual(pool, entries, division.unit))
            }
            _ => None,
        };
        if let Some(curve) = curve {
            return curve.prizes(pool, entries, people, division.unit);
        }
        let mut weights = self.weights(entries);
        weights.truncate(people as usize);
        if self.typed_total().is_some() && Money(weights.iter().sum()) == pool {
            return weights.into_iter().map(Money).collect();
        }
        division.by_weights(pool, &weights)
    }

    /// What the tiers give this many entries, in hundredths of a percent.
    pub(crate) fn usual_shares(entries: u32) -> Vec<i64> {
        let exactly = Division { unit: Money(1), rounding: Rounding::Down, rules: PrizeRules::Format2 };
        Self::Tiers.prizes(Money(WHOLE), entries, u32::MAX, exactly).into_iter().map(|share| share.0).collect()
    }
}
