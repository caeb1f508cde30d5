//! Dividing a pool. Prizes always add up to it.

mod award;
mod curve;

use serde::{Deserialize, Serialize};
use specta::Type;

pub use award::Award;
pub use curve::Curve;

use crate::refusal::ensure;
use crate::{Money, Refusal, count};

pub(crate) const MAX_PAID_PLACES: u32 = 5_000;
pub(crate) const MAX_PRIZE: i64 = 1_000_000_000_000_000;
/// 100%, in hundredths of a percent.
const WHOLE: i64 = 10_000;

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
    pub(crate) fn weights(&self, entries: u32) -> Vec<i64> {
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

    /// The prize for each place that exists. Each is rounded down to `unit`, and the remainder goes to 1st.
    pub(crate) fn prizes(&self, pool: Money, entries: u32, people: u32, unit: Money) -> Vec<Money> {
        if let Self::Curve { curve } = self {
            return curve.prizes(pool, entries, people, unit);
        }
        let mut weights = self.weights(entries);
        weights.truncate(people as usize);
        let whole = weights.iter().sum();
        let as_typed = self.typed_total().is_some() && Money(whole) == pool;
        let unit = if as_typed { Money(1) } else { unit };
        let mut prizes: Vec<Money> = weights.iter().map(|&weight| pool.share(weight, whole, unit)).collect();
        let remainder = pool - prizes.iter().copied().sum();
        if let Some(first) = prizes.first_mut() {
            *first += remainder;
        }
        prizes
    }
}

/// Splits evenly. Odd units go one each, from the front.
pub(crate) fn split(total: Money, among: u32, unit: Money) -> impl Iterator<Item = Money> {
    let each = total.share(1, among.into(), unit);
    let mut odd = total - each * among;
    (0..among).map(move |_| {
        let extra = odd.min(unit);
        odd = odd - extra;
        each + extra
    })
}
