//! The `multipliers` setting.

use gyoji_club::rules::poker::Symbol;
use gyoji_club::rules::sng::{self, SngTemplate};
use serde::{Deserialize, Serialize};

use super::payouts::Percentage;
use crate::decimal::{Hundredths, Tenths};

#[derive(Serialize, Deserialize)]
pub(super) struct Multipliers(Vec<Row>);

#[derive(Serialize, Deserialize)]
struct Row {
    multiplier: Hundredths,
    weight: Option<i64>,
    stack_big_blinds: Option<u32>,
    expected_minutes: Option<Tenths>,
    symbols: Option<Vec<Symbol>>,
    prizes: Option<Prizes>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Prizes {
    Percentages(Vec<Percentage>),
    BuyIns(Vec<Hundredths>),
}

impl Multipliers {
    /// What a row leaves out comes from the old row of its multiplier, or else from the standard row next below it.
    pub(super) fn over(self, old: &sng::Multipliers) -> sng::Multipliers {
        let standard = SngTemplate::Standard.settings().multipliers.0;
        let rows = self.0.into_iter().filter_map(|row| {
            let same = old.0.iter().find(|old| old.multiplier == row.multiplier.0);
            let below = standard.iter().rfind(|standard| standard.multiplier <= row.multiplier.0);
            Some(row.over(same.or(below).or(standard.first())?.clone()))
        });
        sng::Multipliers(rows.collect())
    }
}

impl Row {
    fn over(self, old: sng::Row) -> sng::Row {
        sng::Row {
            multiplier: self.multiplier.0,
            weight: self.weight.unwrap_or(old.weight),
            stack_big_blinds: self.stack_big_blinds.unwrap_or(old.stack_big_blinds),
            expected_tenths: self.expected_minutes.map_or(old.expected_tenths, |minutes| minutes.0),
            symbols: self.symbols.unwrap_or(old.symbols),
            prizes: self.prizes.map_or(old.prizes, Into::into),
        }
    }
}

impl From<Prizes> for sng::Prizes {
    fn from(prizes: Prizes) -> Self {
        match prizes {
            Prizes::Percentages(shares) => Self::Shares(shares.iter().map(|share| share.0).collect()),
            Prizes::BuyIns(parts) => Self::BuyIns(parts.iter().map(|part| part.0).collect()),
        }
    }
}
