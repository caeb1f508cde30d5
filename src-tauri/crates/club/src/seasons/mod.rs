//! Seasons: keeping them, choosing their games, and their standings.

mod adjustments;
mod games;
mod pages;
mod standings;

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::sync::Arc;

use gyoji_store::{GameId, Season, SeasonId, SeasonSettings, Store};

pub use adjustments::AdjustmentLine;
pub use games::{SeasonGame, SeasonGameState};
pub use pages::{RecentScore, ScoredGame, SeasonLine, SeasonPage};
pub use standings::{Amount, CountedGame, SeasonRow, SeasonStandings};

use crate::games::{Games, GamesState};
use crate::roster::Roster;
use crate::shared::Shared;
use crate::{Problem, Result, text};

/// Reads the club's seasons and their standings.
#[derive(Clone, Copy)]
pub struct Seasons<'a> {
    store: &'a Store,
    edition: u32,
    roster: &'a Roster,
    games: Games<'a>,
    state: &'a SeasonsState,
}

/// Changes the club's seasons. It can only read the players and the games.
pub struct SeasonsMut<'a> {
    shared: &'a mut Shared,
    roster: &'a Roster,
    games: &'a GamesState,
    state: &'a SeasonsState,
}

/// The standings that have been asked for since the club last changed.
#[derive(Default)]
pub(crate) struct SeasonsState {
    edition: Cell<u32>,
    standings: RefCell<HashMap<SeasonWithout, Arc<SeasonStandings>>>,
}

/// A season, and the games that are left out of it.
type SeasonWithout = (SeasonId, Vec<GameId>);

impl<'a> Seasons<'a> {
    pub(crate) fn new(shared: &'a Shared, roster: &'a Roster, games: &'a GamesState, state: &'a SeasonsState) -> Self {
        let games = Games::new(shared, roster, games);
        Self { store: shared.store(), edition: shared.edition(), roster, games, state }
    }

    /// Latest first.
    pub fn all(&self) -> Result<Vec<Season>> {
        Ok(self.store.seasons()?)
    }

    pub fn get(&self, id: SeasonId) -> Result<Season> {
        Ok(self.store.season(id)?.ok_or(Problem::UnknownSeason { id })?)
    }
}

impl<'a> SeasonsMut<'a> {
    pub(crate) fn new(
        shared: &'a mut Shared,
        roster: &'a Roster,
        games: &'a GamesState,
        state: &'a SeasonsState,
    ) -> Self {
        Self { shared, roster, games, state }
    }

    pub fn create(&mut self, settings: SeasonSettings) -> Result<SeasonId> {
        self.save_season(None, settings)
    }

    /// Every game of the season is scored again by the new rule.
    pub fn edit(&mut self, id: SeasonId, settings: SeasonSettings) -> Result<()> {
        self.read().get(id)?;
        self.save_season(Some(id), settings).map(drop)
    }

    /// It cannot be undone. The season's games stay.
    pub fn delete(&mut self, id: SeasonId) -> Result<()> {
        self.read().get(id)?;
        self.shared.write(|store| store.delete_season(id))?;
        Ok(())
    }

    fn save_season(&mut self, id: Option<SeasonId>, settings: SeasonSettings) -> Result<SeasonId> {
        settings.rule.validate()?;
        let settings = SeasonSettings { name: text::name(&settings.name)?, ..settings };
        Ok(self.shared.write(|store| store.save_season(id, &settings))?)
    }

    fn read(&self) -> Seasons<'_> {
        Seasons::new(self.shared, self.roster, self.games, self.state)
    }
}
