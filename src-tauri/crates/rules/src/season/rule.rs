//! How a season gives points.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use specta::Type;

use super::{Points, PointsFormula};
use crate::refusal::ensure;
use crate::{Refusal, count};

const MAX_POINTS: u32 = 1_000_000;
const MAX_TABLE_PLACES: u32 = 1_000;
const MAX_BEST: u32 = 10_000;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct PointsRule {
    pub formula: PointsFormula,
    /// From 1st place down. It is kept while another formula is tried.
    pub table: Vec<Points>,
    /// For everyone with a place, on top of what the place gives.
    pub taking_part: Points,
    /// Only so many of a player's games count.
    pub best: Option<u32>,
}

impl Default for PointsRule {
    fn default() -> Self {
        let table = [25, 18, 15, 12, 10, 8, 6, 4, 2, 1].map(Points::whole).into();
        Self { formula: PointsFormula::Table, table, taking_part: Points(0), best: None }
    }
}

impl PointsRule {
    pub fn validate(&self) -> Result<(), Refusal> {
        let places = count(self.table.len());
        ensure(places <= MAX_TABLE_PLACES, Refusal::PointsTableTooLong { max: MAX_TABLE_PLACES })?;
        let most = self.table.iter().copied().fold(self.taking_part, Points::max);
        ensure(most <= Points::whole(MAX_POINTS.into()), Refusal::TooManyPoints { max: MAX_POINTS })?;
        ensure(self.best.is_none_or(|best| (1..=MAX_BEST).contains(&best)), Refusal::BestOutOfRange { max: MAX_BEST })
    }

    /// What each place gets in a game of so many with no ties, from 1st down.
    pub fn by_place(&self, players: u32) -> impl Iterator<Item = Points> {
        (1..=players).map(move |place| self.shared(place..=place, players))
    }

    /// What each of those who tie for these places gets.
    pub(super) fn shared(&self, places: RangeInclusive<u32>, players: u32) -> Points {
        let shares = places.end() - places.start() + 1;
        let sum: Points = places.map(|place| self.formula.points(&self.table, place, players)).sum();
        Points(sum.divided_by(shares.into()).0 + self.taking_part.0)
    }
}
