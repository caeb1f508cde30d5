//! The `template` and `multipliers` settings.

use gyoji_club::rules::sng::{self, SngTemplate};
use serde::Deserialize;

use super::payouts::Percentage;
use crate::decimal::{Hundredths, Tenths};
use crate::json::Object;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Template {
    Standard,
    RoundPrizes,
}

#[derive(Deserialize)]
pub(super) struct Multipliers(Vec<Object<Row>>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    multiplier: Hundredths,
    weight: Option<i64>,
    stack_big_blinds: Option<u32>,
    expected_minutes: Option<Tenths>,
    symbols: Option<Vec<Symbol>>,
    prizes: Option<Prizes>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Symbol {
    Copper,
    Gold,
    GoldBlock,
    Diamond,
    DiamondBlock,
    Star,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Prizes {
    Percentages(Vec<Percentage>),
    BuyIns(Vec<Hundredths>),
}

impl Template {
    pub(super) fn multipliers(self) -> sng::Multipliers {
        let template = match self {
            Self::Standard => SngTemplate::Standard,
            Self::RoundPrizes => SngTemplate::RoundPrizes,
        };
        template.settings().multipliers
    }
}

impl Multipliers {
    /// What a row leaves out comes from the old row of its multiplier, or else from the standard row next below it.
    pub(super) fn over(self, old: &sng::Multipliers) -> sng::Multipliers {
        let standard = Template::Standard.multipliers().0;
        let rows = self.0.into_iter().filter_map(|Object(row)| {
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
            symbols: self.symbols.map_or(old.symbols, |symbols| symbols.into_iter().map(Into::into).collect()),
            prizes: self.prizes.map_or(old.prizes, Into::into),
        }
    }
}

impl From<Symbol> for sng::Symbol {
    fn from(symbol: Symbol) -> Self {
        match symbol {
            Symbol::Copper => Self::Copper,
            Symbol::Gold => Self::Gold,
            Symbol::GoldBlock => Self::GoldBlock,
            Symbol::Diamond => Self::Diamond,
            Symbol::DiamondBlock => Self::DiamondBlock,
            Symbol::Star => Self::Star,
        }
    }
}

impl From<Prizes> for sng::Prizes {
    fn from(prizes: Prizes) -> Self {
        match prizes {
            Prizes::Percentages(shares) => Self::Shares(shares.iter().map(|share| share.hundredths).collect()),
            Prizes::BuyIns(parts) => Self::BuyIns(parts.iter().map(|part| part.0).collect()),
        }
    }
}
