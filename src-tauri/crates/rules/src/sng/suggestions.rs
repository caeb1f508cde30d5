//! The figures that the editor of the multipliers fills in for the director.

use serde::Deserialize;
use specta::Type;

use super::multipliers::WHOLE;
use super::{Multipliers, Prizes, Row};

/// What a row's prizes are counted in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum PrizeUnit {
    Shares,
    BuyIns,
}

impl Multipliers {
    /// With a copy of the last row at twice its multiplier. It has no weight, so the odds do not change yet.
    pub fn with_new_row(mut self) -> Self {
        let doubled = |last: &Row| Row { multiplier: last.multiplier.saturating_mul(2), weight: 0, ..last.clone() };
        self.0.extend(self.0.last().map(doubled));
        self
    }
}

impl Row {
    /// The same split in another unit. The lower places are rounded down, and 1st gets the rest.
    pub fn with_prizes_in(self, unit: PrizeUnit) -> Self {
        let (Prizes::Shares(parts) | Prizes::BuyIns(parts)) = &self.prizes;
        let (whole, prizes): (_, fn(_) -> _) = match unit {
            PrizeUnit::Shares => (WHOLE, Prizes::Shares),
            PrizeUnit::BuyIns => (self.multiplier, Prizes::BuyIns),
        };
        let total = parts.iter().copied().map(u64::from).sum::<u64>().max(1);
        let lower = parts.iter().skip(1).map(|&part| (u64::from(part) * u64::from(whole) / total) as u32);
        let first = whole - lower.clone().sum::<u32>();
        Self { prizes: prizes(std::iter::once(first).chain(lower).collect()), ..self }
    }
}
