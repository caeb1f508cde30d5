//! The table that the roulette draws from. A multiplier is in hundredths: 250 is 2.5×.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::poker::{ReelFace, Symbol};
use crate::setting::in_wholes;
use crate::sng::SngRefusal;
use crate::sng::refusal::ensure;
use crate::{Money, Setting, count};

const MAX_ROWS: u32 = 50;
/// With the highest buy-in, this keeps the pool below 2^53.
pub(super) const MAX_MULTIPLIER: u32 = 10_000 * ONCE;
pub(super) const ONCE: u32 = 100;
const MAX_WEIGHT: i64 = 1_000_000_000;
/// 100%, in hundredths of a percent.
pub(super) const WHOLE: u32 = 10_000;
/// 4th never gets anything.
const MAX_PAID: usize = 3;

/// By place.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "kind", content = "parts", rename_all = "snake_case")]
pub enum Prizes {
    /// Hundredths of a percent of the pool.
    Shares(Vec<u32>),
    /// Hundredths of a buy-in, which add up to the multiplier.
    BuyIns(Vec<u32>),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Row {
    pub multiplier: u32,
    /// Relative to the other rows'.
    pub weight: i64,
    pub stack_big_blinds: u32,
    /// In tenths of a minute. It sets how far ratings move.
    pub expected_tenths: u32,
    /// The reel stops on one of these.
    pub symbols: Vec<Symbol>,
    pub prizes: Prizes,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Multipliers(pub Vec<Row>);

/// The draw, with its own copy of the row.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drawn {
    pub(super) row: Row,
    pub(super) symbol: Symbol,
}

impl Drawn {
    pub(super) fn face(&self) -> ReelFace {
        ReelFace { multiplier: self.row.multiplier, symbol: self.symbol }
    }
}

impl Row {
    pub fn pool(&self, buy_in: Money) -> Money {
        buy_in.share(self.multiplier.into(), ONCE.into(), Money(1))
    }

    /// Each is rounded down, and the remainder goes to 1st.
    pub fn payouts(&self, buy_in: Money) -> Vec<Money> {
        let pool = self.pool(buy_in);
        let (of, parts, whole) = match &self.prizes {
            Prizes::Shares(parts) => (pool, parts, WHOLE),
            Prizes::BuyIns(parts) => (buy_in, parts, ONCE),
        };
        let lower: Vec<Money> =
            parts.iter().skip(1).map(|&part| of.share(part.into(), whole.into(), Money(1))).collect();
        std::iter::once(pool - lower.iter().copied().sum()).chain(lower).collect()
    }

    fn validate(&self, row: u32, min_multiplier: u32) -> Result<(), SngRefusal> {
        let within = |setting, value: i64, min, max| {
            ensure((min..=max).contains(&value), SngRefusal::RowOutOfRange { row, setting, min, max })
        };
        ensure(self.multiplier >= min_multiplier, SngRefusal::MultiplierUnderMinimum { row, min_multiplier })?;
        ensure(self.weight >= 0, SngRefusal::WeightNegative { row })?;
        within(Setting::Multiplier, in_wholes(self.multiplier, ONCE).into(), 1, (MAX_MULTIPLIER / ONCE).into())?;
        within(Setting::Weight, self.weight, 0, MAX_WEIGHT)?;
        within(Setting::StackBigBlinds, self.stack_big_blinds.into(), 1, 1_000)?;
        within(Setting::ExpectedMinutes, in_wholes(self.expected_tenths, 10).into(), 1, 1_000)?;
        within(Setting::Symbols, count(self.symbols.len()).into(), 1, 6)?;

        let (parts, whole) = match &self.prizes {
            Prizes::Shares(parts) => (parts, WHOLE),
            Prizes::BuyIns(parts) => (parts, self.multiplier),
        };
        let descend = parts.is_sorted_by(|above, below| above >= below) && !parts.contains(&0);
        ensure((1..=MAX_PAID).contains(&parts.len()) && descend, SngRefusal::RowPrizesInvalid { row })?;
        let total: u64 = parts.iter().copied().map(u64::from).sum();
        let hundredths = total * u64::from(WHOLE) / u64::from(whole.max(1));
        let percent = format!("{}.{:02}", hundredths / 100, hundredths % 100);
        ensure(total == u64::from(whole), SngRefusal::RowSharesNotWhole { row, percent })
    }
}

impl Multipliers {
    pub(super) fn validate(&self, min_multiplier: u32) -> Result<(), SngRefusal> {
        ensure((1..=MAX_ROWS).contains(&count(self.0.len())), SngRefusal::MultiplierRows { max: MAX_ROWS })?;
        for (index, row) in self.0.iter().enumerate() {
            let number = count(index) + 1;
            row.validate(number, min_multiplier)?;
            let is_new = self.0[..index].iter().all(|earlier| earlier.multiplier != row.multiplier);
            ensure(is_new, SngRefusal::MultiplierListedTwice { row: number })?;
        }
        ensure(self.total_weight() > 0, SngRefusal::WeightsAllZero)
    }

    pub(super) fn total_weight(&self) -> i64 {
        self.0.iter().map(|row| row.weight).sum()
    }

    /// The one place where a multiplier is drawn, for a game and for the editor's million alike.
    pub(super) fn draw_row(&self, rng: &mut dyn Rng) -> Result<usize, SngRefusal> {
        let mut ticket = rng.random_range(0..self.total_weight().max(1));
        let drawn = self.0.iter().position(|row| {
            ticket -= row.weight;
            ticket < 0
        });
        drawn.ok_or(SngRefusal::WeightsAllZero)
    }

    pub(super) fn draw(&self, rng: &mut dyn Rng) -> Result<Drawn, SngRefusal> {
        let row = self.0[self.draw_row(rng)?].clone();
        let symbol = row.symbols.choose(rng).copied().unwrap_or(Symbol::Copper);
        Ok(Drawn { row, symbol })
    }

    /// Everything that can come up.
    pub(super) fn faces(&self) -> Vec<ReelFace> {
        let possible = self.0.iter().filter(|row| row.weight > 0);
        possible
            .flat_map(|row| row.symbols.iter().map(|&symbol| ReelFace { multiplier: row.multiplier, symbol }))
            .collect()
    }
}
