//! A season's standings. They are never stored, so they follow every correction of a result.

use std::sync::Arc;

use gyoji_rules::season::{self, PointsRule, SeasonScore, SeasonStanding};
use gyoji_rules::{Instant, Names, Page, Person, PlayerId, Slice};
use gyoji_store::{GameId, SeasonId, SeasonSettings};
use serde::Serialize;
use specta::Type;

use super::{SeasonGameState, Seasons};
use crate::Result;

/// How many games a page has a column for.
const RECENT_GAMES: usize = 10;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SeasonStandings {
    pub name: String,
    pub rule: PointsRule,
    /// Some score is not whole, so all are written with decimals and line up.
    pub has_fractions: bool,
    /// In the order of play.
    pub games: Vec<CountedGame>,
    /// Best first, and by name within a rank.
    pub rows: Vec<SeasonRow>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct CountedGame {
    pub id: GameId,
    /// In the season, from 1.
    pub number: u32,
    pub name: String,
    pub played_at: Instant,
    pub players: u32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SeasonRow {
    pub person: Person,
    pub standing: SeasonStanding,
    /// Of the games that they played, in order.
    pub scores: Vec<SeasonScore>,
}

/// A part of the standings, whose size does not grow with the season.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct SeasonPage {
    pub name: String,
    /// How many are counted.
    pub games: u32,
    pub best: Option<u32>,
    pub has_fractions: bool,
    /// The latest games, in the order of play.
    pub recent: Vec<CountedGame>,
    pub total: u32,
    pub rows: Vec<SeasonLine>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct SeasonLine {
    pub person: Person,
    pub standing: SeasonStanding,
    /// One for each of the page's recent games.
    pub recent: Vec<Option<SeasonScore>>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct ScoredGame {
    pub game: CountedGame,
    pub score: SeasonScore,
}

impl SeasonRow {
    pub(crate) fn score_in(&self, game: &CountedGame) -> Option<SeasonScore> {
        let index = self.scores.binary_search_by_key(&game.number, |score| score.number).ok()?;
        Some(self.scores[index])
    }
}

impl Seasons<'_> {
    /// Worked out at most once between two changes to the club, however many windows turn its pages.
    pub fn standings(&self, id: SeasonId) -> Result<Arc<SeasonStandings>> {
        if self.state.edition.replace(self.edition) != self.edition {
            self.state.standings.take();
        }
        if let Some(standings) = self.state.standings.borrow().get(&id) {
            return Ok(Arc::clone(standings));
        }
        let standings = Arc::new(self.add_up_season(id)?);
        self.state.standings.borrow_mut().insert(id, Arc::clone(&standings));
        Ok(standings)
    }

    /// A projector may ask for this.
    pub fn page(&self, id: SeasonId, slice: Slice) -> Result<SeasonPage> {
        let season = self.standings(id)?;
        let recent = season.games[season.games.len().saturating_sub(RECENT_GAMES)..].to_vec();
        let Page { total, rows } = slice.of(&season.rows, |row| SeasonLine {
            person: row.person.clone(),
            standing: row.standing,
            recent: recent.iter().map(|game| row.score_in(game)).collect(),
        });
        let games = recent.last().map_or(0, |game| game.number);
        let (name, best, has_fractions) = (season.name.clone(), season.rule.best, season.has_fractions);
        Ok(SeasonPage { name, games, best, has_fractions, recent, total, rows })
    }

    /// Latest first.
    pub fn scores(&self, id: SeasonId, player: PlayerId, slice: Slice) -> Result<Page<ScoredGame>> {
        let season = self.standings(id)?;
        let row = season.rows.iter().find(|row| row.person.id == self.roster.survivor(player));
        let scores = row.map(|row| row.scores.as_slice()).unwrap_or_default();
        let scored = |&score: &SeasonScore| ScoredGame { game: season.games[score.number as usize - 1].clone(), score };
        Ok(slice.of(scores.iter().rev(), scored))
    }

    fn add_up_season(&self, id: SeasonId) -> Result<SeasonStandings> {
        let SeasonSettings { name, rule, .. } = self.get(id)?.settings;
        let mut completed = self.games_for(id, false)?;
        completed.retain(|game| game.state == SeasonGameState::Completed);
        completed.sort_by_key(|game| (game.played_at, game.id));

        let (mut games, mut results) = (Vec::new(), Vec::new());
        for (number, game) in (1..).zip(completed) {
            let placings = self.games.placings_in(game.id)?.into_iter();
            let places: Vec<_> = placings.filter_map(|placing| Some((placing.player, placing.place?))).collect();
            let players = u32::try_from(places.len()).unwrap_or(u32::MAX);
            games.push(CountedGame { id: game.id, number, name: game.name, played_at: game.played_at, players });
            results.push(places);
        }
        let mut standings = season::standings(&rule, &results);
        standings.sort_by_key(|(standing, _)| (standing.rank, self.roster.sort_key(standing.player)));
        let has_fractions = standings.iter().flat_map(|(_, scores)| scores).any(|score| !score.points.is_whole());
        let rows = standings.into_iter().map(|(standing, scores)| SeasonRow {
            person: self.roster.person(standing.player),
            standing,
            scores,
        });
        Ok(SeasonStandings { name, rule, has_fractions, games, rows: rows.collect() })
    }
}
