//! How a season gives points.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use specta::Type;

use super::formula::{Formula, NoValue};
use super::{NightFacts, PlayerFacts, Points, PointsFormula, SampleNight};
use crate::poker::MAX_PLAYERS;
use crate::prizes::WHOLE;
use crate::refusal::ensure;
use crate::{Currency, Money, Payouts, Refusal, count};

const MAX_POINTS: u32 = 1_000_000;
const MAX_TABLE_PLACES: u32 = 1_000;
const MAX_BEST: u32 = 10_000;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct PointsRule {
    pub formula: PointsFormula,
    /// From 1st place down. Like `expression`, it is kept while another formula is tried.
    pub table: Vec<Points>,
    /// The league's own formula, as it was typed.
    #[serde(default)]
    pub expression: String,
    /// For everyone with a place, on top of what the place gives.
    pub taking_part: Points,
    /// Only so many of a player's games count.
    pub best: Option<u32>,
}

impl Default for PointsRule {
    fn default() -> Self {
        let table = [25, 18, 15, 12, 10, 8, 6, 4, 2, 1].map(Points::whole).into();
        Self { formula: PointsFormula::Table, table, expression: String::new(), taking_part: Points(0), best: None }
    }
}

impl PointsRule {
    pub fn validate(&self) -> Result<(), Refusal> {
        self.scorer().map(drop)
    }

    /// What the first places get in a made-up game with no ties. Its prizes are Gyoji's usual ones.
    pub fn try_on(&self, sample: SampleNight, places: u32) -> Result<Vec<Result<Points, NoValue>>, Refusal> {
        let scorer = self.scorer()?;
        let (players, buy_in) = (sample.players.min(MAX_PLAYERS), Money(sample.buy_in.into()));
        let (rebuys, knockouts) = (u32::from(sample.rebuys), u32::from(sample.knockouts));
        let pool = buy_in * (players + rebuys);
        let night = NightFacts { currency: Currency::Points, players, entries: players, buy_in, pool, takings: pool };
        let shares = Payouts::usual_shares(players);
        let points = (1..=places.min(players)).map(|place| {
            let winnings = pool.share(shares.get(place as usize - 1).copied().unwrap_or(0), WHOLE, Money(1));
            let player = PlayerFacts { spent: buy_in * (1 + rebuys), rebuys, add_ons: 0, knockouts, winnings };
            scorer.shared(place..=place, night, player)
        });
        Ok(points.collect())
    }

    pub(super) fn scorer(&self) -> Result<Scorer<'_>, Refusal> {
        ensure(count(self.table.len()) <= MAX_TABLE_PLACES, Refusal::PointsTableTooLong { max: MAX_TABLE_PLACES })?;
        let fits = |points: &Points| (Points(0)..=Points::whole(MAX_POINTS.into())).contains(points);
        ensure(self.table.iter().chain([&self.taking_part]).all(fits), Refusal::TooManyPoints { max: MAX_POINTS })?;
        ensure(self.best.is_none_or(|best| (1..=MAX_BEST).contains(&best)), Refusal::BestOutOfRange { max: MAX_BEST })?;
        Formula::check_length(&self.expression)?;
        let own = (self.formula == PointsFormula::Custom).then(|| Formula::read(&self.expression)).transpose()?;
        Ok(Scorer { rule: self, own })
    }
}

impl Points {
    pub fn validate_adjustment(self) -> Result<(), Refusal> {
        ensure(self != Self(0), Refusal::NothingToChange)?;
        let most = Self::whole(MAX_POINTS.into()).0;
        ensure((-most..=most).contains(&self.0), Refusal::AdjustmentOutOfRange { max: MAX_POINTS })
    }
}

/// A rule that has been checked, with its own formula ready to be worked out.
pub(super) struct Scorer<'a> {
    rule: &'a PointsRule,
    own: Option<Formula>,
}

impl Scorer<'_> {
    /// Whether two players in the same place can get different points.
    pub(super) fn reads_players(&self) -> bool {
        self.own.is_some()
    }

    /// What a player gets who ties for these places: the average of what each would give them.
    pub(super) fn shared(
        &self,
        places: RangeInclusive<u32>,
        night: NightFacts,
        player: PlayerFacts,
    ) -> Result<Points, NoValue> {
        let PointsRule { formula, table, taking_part, .. } = self.rule;
        let shares = i64::from(places.end() - places.start() + 1);
        let average = match &self.own {
            Some(own) => own.average(places, night, player)?,
            None => places.map(|place| formula.points(table, place, night.players)).sum::<Points>().divided_by(shares),
        };
        Ok(Points(average.0 + taking_part.0))
    }
}
