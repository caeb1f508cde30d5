//! Turning exact shares of a pool into amounts that can be handed over.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{Money, count};

/// Where the money goes that rounding prizes down to the unit leaves over.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Rounding {
    /// A unit each to the places that lost most.
    Nearest,
    /// All of it to 1st. Settings that were stored without a choice did this.
    #[default]
    Down,
}

/// A tournament keeps the prize rules that it was made under, so that an upgrade never changes what it pays.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum PrizeRules {
    /// The tiers stop at five places, a place that gets nothing is still listed, and ties keep to the rounding unit.
    #[default]
    Format1,
    Format2,
}

/// How one tournament divides money.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Division {
    pub(crate) unit: Money,
    pub(crate) rounding: Rounding,
    pub(crate) rules: PrizeRules,
}

impl Division {
    /// `weights` run from the largest. The result adds up to `pool`.
    pub(crate) fn by_weights(self, pool: Money, weights: &[i64]) -> Vec<Money> {
        let has_unit = self.unit > Money(1);
        let mut prizes = match self.rounding {
            Rounding::Nearest if has_unit => to_nearest(pool, weights, self.unit),
            _ => with_rest_to_first(pool, rounded_down(pool, weights, self.unit)),
        };
        if has_unit && !self.rounds_equals() {
            level_equals(&mut prizes, weights);
        }
        prizes
    }

    /// Splits an amount among players who have the same claim to it.
    pub(crate) fn evenly(self, total: Money, among: u32) -> impl Iterator<Item = Money> + use<> {
        split_by(total, among, if self.rounds_equals() { self.unit } else { Money(1) })
    }

    /// Leaves out the places at the end that would get nothing.
    pub(crate) fn paid_places(self, mut prizes: Vec<Money>) -> Vec<Money> {
        if self.rules != PrizeRules::Format1 {
            prizes.truncate(prizes.iter().rposition(|&prize| prize > Money::ZERO).map_or(0, |last| last + 1));
        }
        prizes
    }

    fn rounds_equals(self) -> bool {
        (self.rules, self.rounding) == (PrizeRules::Format1, Rounding::Down)
    }
}

/// A deal's amounts, in the order of the `exact` ones. They add up to `total`, and equal claims stay equal.
pub(crate) fn round_deal(exact: &[f64], total: Money, unit: Money) -> Vec<Money> {
    /// The weights add up to about this. Those within `NOISE` of each other differ only by the floats' error.
    const SCALE: f64 = 1e15;
    const NOISE: i64 = 1_000;

    let mut claims: Vec<(usize, i64)> =
        exact.iter().map(|exact| (exact / total.0.max(1) as f64 * SCALE).round() as i64).enumerate().collect();
    claims.sort_by_key(|&(_, weight)| Reverse(weight));
    for equal in claims.chunk_by_mut(|larger, next| larger.1 - next.1 <= NOISE) {
        let weight = equal[0].1;
        equal.iter_mut().for_each(|claim| claim.1 = weight);
        equal.sort_unstable();
    }
    let weights: Vec<i64> = claims.iter().map(|&(_, weight)| weight).collect();
    let mut rounded = to_nearest(total, &weights, unit);
    level_equals(&mut rounded, &weights);

    let mut amounts = vec![Money::ZERO; exact.len()];
    claims.into_iter().zip(rounded).for_each(|((row, _), amount)| amounts[row] = amount);
    amounts
}

/// Splits evenly. Odd minor units go one each, from the front.
pub(crate) fn split(total: Money, among: u32) -> impl Iterator<Item = Money> {
    split_by(total, among, Money(1))
}

fn split_by(total: Money, among: u32, unit: Money) -> impl Iterator<Item = Money> {
    let each = total.share(1, among.into(), unit);
    let mut odd = total - each * among;
    (0..among).map(move |_| {
        let extra = odd.min(unit);
        odd = odd - extra;
        each + extra
    })
}

fn rounded_down(pool: Money, weights: &[i64], unit: Money) -> Vec<Money> {
    let whole = weights.iter().sum();
    weights.iter().map(|&weight| pool.share(weight, whole, unit)).collect()
}

/// The whole units that are left go one each to those who lost most, the higher place first.
fn to_nearest(pool: Money, weights: &[i64], unit: Money) -> Vec<Money> {
    let (mut prizes, whole) = (rounded_down(pool, weights, unit), i128::from(weights.iter().sum::<i64>()));
    let lost = |place: usize| i128::from(pool.0) * i128::from(weights[place]) - i128::from(prizes[place].0) * whole;
    let mut places: Vec<usize> = (0..weights.len()).collect();
    places.sort_by_cached_key(|&place| Reverse(lost(place)));
    let units_left = (pool - prizes.iter().copied().sum()).0 / unit.0;
    places.into_iter().take(units_left as usize).for_each(|place| prizes[place] += unit);
    with_rest_to_first(pool, prizes)
}

fn with_rest_to_first(pool: Money, mut prizes: Vec<Money>) -> Vec<Money> {
    let rest = pool - prizes.iter().copied().sum();
    if let Some(first) = prizes.first_mut() {
        *first += rest;
    }
    prizes
}

/// Neighbours of equal weight share what they got between them.
fn level_equals(mut prizes: &mut [Money], weights: &[i64]) {
    for equal in weights.chunk_by(|one, next| one == next) {
        let (theirs, rest) = prizes.split_at_mut(equal.len());
        let shares = split(theirs.iter().copied().sum(), count(equal.len()));
        theirs.iter_mut().zip(shares).for_each(|(prize, share)| *prize = share);
        prizes = rest;
    }
}
