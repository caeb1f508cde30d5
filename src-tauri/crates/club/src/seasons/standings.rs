//! A season's standings. They are never stored, so they follow every correction of a result.

use std::sync::Arc;

use gyoji_rules::season::{
    self, NightFacts, NoValue, PlayerFacts, PointsRule, SeasonNight, SeasonScore, SeasonStanding, Weight,
};
use gyoji_rules::{Currency, GameListing, Instant, Money, Names, Person};
use gyoji_store::{GameId, Placing, SeasonId, SeasonSettings};
use serde::Serialize;
use specta::Type;

use super::{AdjustmentLine, SeasonGame, SeasonGameState, Seasons};
use crate::Result;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SeasonStandings {
    pub name: String,
    pub rule: PointsRule,
    /// Some score is not whole, so all are written with decimals and line up.
    pub has_fractions: bool,
    /// In the order of play.
    pub games: Vec<CountedGame>,
    /// One for each of the games. They are apart, since the room is not shown a night's takings.
    pub facts: Vec<NightFacts>,
    /// Best first, and by name within a rank.
    pub rows: Vec<SeasonRow>,
    pub adjustments: Vec<AdjustmentLine>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct CountedGame {
    pub id: GameId,
    /// In the season, from 1.
    pub number: u32,
    pub name: String,
    pub played_at: Instant,
    pub players: u32,
    pub weight: Weight,
    /// Why it scores nothing for anyone.
    pub unscored: Option<NoValue>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SeasonRow {
    pub person: Person,
    pub standing: SeasonStanding,
    /// One for each currency that they have won in.
    pub winnings: Vec<Amount>,
    /// Of the games that they played, in order.
    pub scores: Vec<SeasonScore>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct Amount {
    pub currency: Currency,
    pub amount: Money,
}

impl SeasonRow {
    pub(crate) fn score_in(&self, game: &CountedGame) -> Option<SeasonScore> {
        let index = self.scores.binary_search_by_key(&game.number, |score| score.number).ok()?;
        Some(self.scores[index])
    }
}

impl Seasons<'_> {
    pub fn standings(&self, id: SeasonId) -> Result<Arc<SeasonStandings>> {
        self.standings_without(id, Vec::new())
    }

    /// Worked out at most once between two changes to the club, however many windows turn its pages.
    pub(super) fn standings_without(&self, id: SeasonId, mut left_out: Vec<GameId>) -> Result<Arc<SeasonStandings>> {
        if self.state.edition.replace(self.edition) != self.edition {
            self.state.standings.take();
        }
        left_out.sort_unstable();
        let key = (id, left_out);
        if let Some(standings) = self.state.standings.borrow().get(&key) {
            return Ok(Arc::clone(standings));
        }
        let standings = Arc::new(self.add_up_season(id, &key.1)?);
        self.state.standings.borrow_mut().insert(key, Arc::clone(&standings));
        Ok(standings)
    }

    fn add_up_season(&self, id: SeasonId, left_out: &[GameId]) -> Result<SeasonStandings> {
        let SeasonSettings { name, rule, .. } = self.get(id)?.settings;
        let mut completed = self.games_for(id, false)?;
        completed.retain(|game| game.state == SeasonGameState::Completed && !left_out.contains(&game.id));
        completed.sort_by_key(|game| (game.played_at, game.id));
        let nights = completed.iter().map(|game| self.night(game)).collect::<Result<Vec<_>>>()?;
        let adjustments = self.adjustments(id)?;
        let adjusted = adjustments.iter().map(|line| season::Adjusted {
            player: line.person.id,
            points: line.points,
            precedes_latest_game: completed.last().is_some_and(|latest| line.at < latest.played_at),
        });
        let adjusted: Vec<_> = adjusted.collect();

        let mut table = season::standings(&rule, &nights, &adjusted)?;
        table.rows.sort_by_key(|(standing, _)| (standing.rank, self.roster.sort_key(standing.player)));
        let facts: Vec<NightFacts> = nights.iter().map(|night| night.facts).collect();
        let games = (1..).zip(completed).zip(&facts).zip(table.unscored).map(|(((number, game), facts), unscored)| {
            let SeasonGame { id, name, played_at, weight, .. } = game;
            CountedGame { id, number, name, played_at, players: facts.players, weight, unscored }
        });
        let scored = table.rows.iter().flat_map(|(_, scores)| scores).map(|score| score.points);
        let has_fractions = scored.chain(adjusted.iter().map(|it| it.points)).any(|points| !points.is_whole());
        let rows = table.rows.into_iter().map(|(standing, scores)| SeasonRow {
            person: self.roster.person(standing.player),
            standing,
            winnings: winnings(&scores, &facts),
            scores,
        });
        Ok(SeasonStandings {
            name,
            rule,
            has_fractions,
            games: games.collect(),
            rows: rows.collect(),
            facts,
            adjustments,
        })
    }

    fn night(&self, game: &SeasonGame) -> Result<SeasonNight> {
        let placed = self.games.placings_in(game.id)?.into_iter().filter_map(|placing| {
            let Placing { player, place, spent, rebuys, add_ons, knockouts, won: winnings, .. } = placing;
            Some((player, place?, PlayerFacts { spent, rebuys, add_ons, knockouts, winnings }))
        });
        let players: Vec<_> = placed.collect();
        let (count, takings) = (players.len() as u32, players.iter().map(|(.., facts)| facts.spent).sum());
        let (currency, entries, buy_in, pool) = match self.games.listing_of(game.id) {
            Some(GameListing::Poker(it)) => (it.currency, it.entries, it.buy_in, it.prize_pool),
            _ => (Currency::Points, count, Money::ZERO, Money::ZERO),
        };
        let facts = NightFacts { currency, players: count, entries, buy_in, pool, takings };
        Ok(SeasonNight { facts, weight: game.weight, players })
    }
}

fn winnings(scores: &[SeasonScore], nights: &[NightFacts]) -> Vec<Amount> {
    let mut totals = Vec::<Amount>::new();
    for score in scores.iter().filter(|score| score.facts.winnings > Money::ZERO) {
        let (currency, amount) = (nights[score.number as usize - 1].currency, score.facts.winnings);
        match totals.iter_mut().find(|total| total.currency == currency) {
            Some(total) => total.amount += amount,
            None => totals.push(Amount { currency, amount }),
        }
    }
    totals
}
