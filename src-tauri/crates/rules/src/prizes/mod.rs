//! Dividing a pool. Prizes add up to it, unless they are paid as typed.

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
use crate::{Money, Refusal, Setting, count};

pub(crate) const MAX_PAID_PLACES: u32 = 5_000;
pub(crate) const MAX_PRIZE: i64 = 1_000_000_000_000_000;
/// 100%, in hundredths of a percent.
pub(crate) const WHOLE: i64 = 10_000;
const MAX_TABLE_ROWS: u32 = 100;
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
    Amounts {
        amounts: Vec<Money>,
        /// Whether they stand when they miss the pool. Until the director has said, they are scaled to it.
        #[serde(default)]
        as_typed: Option<bool>,
    },
    /// The club's own shares by number of entries, from the smallest field up.
    Table {
        rows: Vec<PrizeRow>,
    },
    Curve {
        curve: Curve,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct PrizeRow {
    /// It applies from this many entries until the next row does. The first row also takes any smaller field.
    pub from_entries: u32,
    /// Hundredths of a percent, by place.
    pub shares: Vec<u32>,
}

impl Payouts {
    pub fn validate(&self) -> Result<(), Refusal> {
        match self {
            Self::Curve { curve } => curve.validate(),
            Self::Table { rows } => self.validate_table(rows),
            Self::Amounts { amounts, as_typed: Some(true) } => check_as_typed(amounts),
            Self::Tiers | Self::Amounts { .. } => check_weights(&self.weights(0)),
            Self::Shares { .. } => check_shares(&self.weights(0), |percent| Refusal::SharesNotWhole { percent }),
        }
    }

    fn validate_table(&self, rows: &[PrizeRow]) -> Result<(), Refusal> {
        check_places(rows.first().map_or(0, |row| row.shares.len()))?;
        Setting::Payouts.check_length(count(rows.len()), MAX_TABLE_ROWS)?;
        for (row, pair) in (2..).zip(rows.windows(2)) {
            ensure(pair[0].from_entries < pair[1].from_entries, Refusal::PrizeTableOrder { row })?;
        }
        rows.iter().try_for_each(|&PrizeRow { from_entries: entries, .. }| {
            check_shares(&self.weights(entries), |percent| Refusal::PrizeTableNotWhole { entries, percent })
        })
    }

    /// Each place's part of the pool, relative to the others'.
    fn weights(&self, entries: u32) -> Vec<i64> {
        match (self, entries) {
            (Self::Tiers, ..=6) => vec![6_500, 3_500],
            (Self::Tiers, 7..=18) => vec![5_000, 3_000, 2_000],
            (Self::Tiers, 19..=27) => vec![4_500, 2_500, 1_800, 1_200],
            (Self::Tiers, 28..) => vec![4_000, 2_300, 1_600, 1_200, 900],
            (Self::Shares { shares }, _) => shares.iter().map(|&share| share.into()).collect(),
            (Self::Amounts { amounts, .. }, _) => amounts.iter().map(|amount| amount.0).collect(),
            (Self::Table { rows }, _) => {
                let row = rows.iter().rfind(|row| row.from_entries <= entries).or(rows.first());
                row.iter().flat_map(|row| &row.shares).map(|&share| share.into()).collect()
            }
            (Self::Curve { .. }, _) => Vec::new(),
        }
    }

    /// What the typed amounts add up to, while nobody has said whether to scale them.
    pub(crate) fn unconfirmed_total(&self) -> Option<Money> {
        if let Self::Amounts { amounts, as_typed: None } = self { Some(amounts.iter().copied().sum()) } else { None }
    }

    pub(crate) fn is_as_typed(&self) -> bool {
        matches!(self, Self::Amounts { as_typed: Some(true), .. })
    }

    /// The prize for each place that exists.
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
        if self.is_as_typed() || (matches!(self, Self::Amounts { .. }) && Money(weights.iter().sum()) == pool) {
            return weights.into_iter().map(Money).collect();
        }
        division.by_weights(pool, &weights)
    }

    /// The tiers for small fields, as a start for a club's own table.
    pub(crate) fn usual_table() -> Self {
        let shares = |entries| Self::Tiers.weights(entries).into_iter().map(|share| share as u32).collect();
        Self::Table {
            rows: [2, 7, 19, 28].map(|from_entries| PrizeRow { from_entries, shares: shares(from_entries) }).into(),
        }
    }

    /// What the tiers give this many entries, in hundredths of a percent.
    pub(crate) fn usual_shares(entries: u32) -> Vec<i64> {
        let exactly = Division { unit: Money(1), rounding: Rounding::Down, rules: PrizeRules::Format2 };
        Self::Tiers.prizes(Money(WHOLE), entries, u32::MAX, exactly).into_iter().map(|share| share.0).collect()
    }
}

fn check_places(places: usize) -> Result<(), Refusal> {
    ensure((1..=MAX_PAID_PLACES).contains(&count(places)), Refusal::PaidPlacesOutOfRange { max: MAX_PAID_PLACES })
}

fn check_weights(weights: &[i64]) -> Result<(), Refusal> {
    check_places(weights.len())?;
    let mut above = MAX_PRIZE;
    for (place, &weight) in (1..).zip(weights) {
        ensure((1..=MAX_PRIZE).contains(&weight), Refusal::PrizeOutOfRange { place })?;
        ensure(weight <= above, Refusal::PrizesRise { place })?;
        above = weight;
    }
    Ok(())
}

fn check_shares(shares: &[i64], not_whole: impl FnOnce(String) -> Refusal) -> Result<(), Refusal> {
    check_weights(shares)?;
    let total: i64 = shares.iter().sum();
    ensure(total == WHOLE, not_whole(format!("{}.{:02}", total / 100, total % 100)))
}

/// What was really paid may skip a place, or give a lower place more.
fn check_as_typed(amounts: &[Money]) -> Result<(), Refusal> {
    check_places(amounts.len())?;
    let mut left = MAX_PRIZE;
    for (place, amount) in (1..).zip(amounts) {
        ensure((0..=left).contains(&amount.0), Refusal::PrizeOutOfRange { place })?;
        left -= amount.0;
    }
    Ok(())
}
