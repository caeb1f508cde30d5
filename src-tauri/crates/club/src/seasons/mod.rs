//! Seasons: keeping them, choosing their games, and their standings.

mod games;
mod standings;

use gyoji_store::{Season, SeasonId, SeasonSettings};

pub use games::{SeasonGame, SeasonGameState};
pub(crate) use standings::Tables;
pub use standings::{CountedGame, ScoredGame, SeasonLine, SeasonPage, SeasonRow, SeasonStandings};

use crate::{Club, Problem, Result, text};

impl Club {
    /// Latest first.
    pub fn seasons(&self) -> Result<Vec<Season>> {
        Ok(self.store.seasons()?)
    }

    pub fn season(&self, id: SeasonId) -> Result<Season> {
        Ok(self.store.season(id)?.ok_or(Problem::UnknownSeason { id })?)
    }

    pub fn create_season(&mut self, settings: SeasonSettings) -> Result<SeasonId> {
        self.save_season(None, settings)
    }

    /// Every game of the season is scored again by the new rule.
    pub fn edit_season(&mut self, id: SeasonId, settings: SeasonSettings) -> Result<()> {
        self.season(id)?;
        self.save_season(Some(id), settings).map(drop)
    }

    /// For good. Its games stay.
    pub fn delete_season(&mut self, id: SeasonId) -> Result<()> {
        self.season(id)?;
        self.store.delete_season(id)?;
        self.note_change();
        Ok(())
    }

    fn save_season(&mut self, id: Option<SeasonId>, settings: SeasonSettings) -> Result<SeasonId> {
        settings.rule.validate()?;
        let id = self.store.save_season(id, &SeasonSettings { name: text::name(&settings.name)?, ..settings })?;
        self.note_change();
        Ok(id)
    }
}
