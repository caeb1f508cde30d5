//! Which games a season takes.

use std::cmp::Reverse;

use gyoji_rules::season::Weight;
use gyoji_rules::{GameListing, Instant, Page, Slice, poker, quiz};
use gyoji_store::{GameId, GameRow, SeasonId};
use serde::Serialize;
use specta::Type;

use super::{Seasons, SeasonsMut};
use crate::{Problem, Result};

/// A game that a season has taken, or could.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct SeasonGame {
    pub id: GameId,
    pub name: String,
    /// The name of the contest that a quiz is a round of.
    pub contest: Option<String>,
    /// When it started or is scheduled to, or else when it was created.
    pub played_at: Instant,
    pub state: SeasonGameState,
    pub is_taken: bool,
    pub weight: Weight,
}

/// Only a completed game gives points.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum SeasonGameState {
    Completed,
    Unfinished,
    Cancelled,
    /// A clock with a head count.
    Nameless,
    Unreadable,
}

impl Seasons<'_> {
    /// Latest first: those that the season has taken, and with `others` the rest of the club's too.
    pub fn games(&self, id: SeasonId, others: bool, slice: Slice) -> Result<Page<SeasonGame>> {
        let mut games = self.games_for(id, others)?;
        games.sort_by_key(|game| Reverse((game.played_at, game.id)));
        Ok(slice.of(games, |game| game))
    }

    pub fn of_game(&self, game: GameId) -> Result<Vec<SeasonId>> {
        Ok(self.store.seasons_of_game(game)?)
    }

    pub(super) fn games_for(&self, id: SeasonId, others: bool) -> Result<Vec<SeasonGame>> {
        self.get(id)?;
        let taken = self.store.games_of_season(id)?;
        let games = self.games.all().map(|game| (game, taken.get(&game.row.id).copied()));
        let listed = games.filter(|&(game, weight)| {
            weight.is_some() || (others && !game.row.is_demo && game.row.flight_of.is_none())
        });
        Ok(listed.map(|(game, weight)| self.season_game(&game.row, weight)).collect())
    }

    /// Only a game that is taken has a `weight`.
    fn season_game(&self, row: &GameRow, weight: Option<Weight>) -> SeasonGame {
        let listing = self.games.listing_of(row.id);
        SeasonGame {
            id: row.id,
            name: row.name.clone(),
            contest: self.games.contest_name(row),
            played_at: listing.as_ref().and_then(GameListing::starts_at).unwrap_or(row.created_at),
            state: listing.as_ref().map_or(SeasonGameState::Unreadable, SeasonGameState::of),
            is_taken: weight.is_some(),
            weight: weight.unwrap_or(Weight::ONE),
        }
    }
}

impl SeasonsMut<'_> {
    pub fn set_weight(&mut self, id: SeasonId, game: GameId, weight: Weight) -> Result<()> {
        self.read().get(id)?;
        self.read().games.get(game)?;
        weight.validate()?;
        let is_taken = self.shared.write(|store| store.set_weight(id, game, weight))?;
        Ok(is_taken.then_some(()).ok_or(Problem::GameNotInSeason { game })?)
    }

    /// Takes the games into the season or out of it, all or none.
    pub fn set_taken(&mut self, id: SeasonId, games: &[GameId], is_taken: bool) -> Result<()> {
        self.read().get(id)?;
        for &game in games {
            if self.read().games.get(game)?.row.is_demo {
                return Err(Problem::DemoInSeason.into());
            }
            if self.read().games.get(game)?.row.flight_of.is_some() {
                return Err(Problem::FlightInSeason.into());
            }
        }
        self.shared.write(|store| store.set_in_season(id, games, is_taken))?;
        Ok(())
    }
}

impl SeasonGameState {
    fn of(listing: &GameListing) -> Self {
        match listing {
            GameListing::Poker(game) if game.clock_only => Self::Nameless,
            GameListing::Poker(game) if game.status == poker::Status::Completed => Self::Completed,
            GameListing::Poker(game) if game.status.is_over() => Self::Cancelled,
            GameListing::Quiz(round) if round.status == quiz::Status::Completed => Self::Completed,
            GameListing::Quiz(round) if round.status.is_over() => Self::Cancelled,
            _ => Self::Unfinished,
        }
    }
}
