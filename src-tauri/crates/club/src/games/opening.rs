//! Finding a game, and opening it if it is not yet in memory.

use gyoji_rules::poker::PokerGame;
use gyoji_rules::{GameListing, each_game};
use gyoji_store::{GameId, GameRow, RememberedSteps};

use super::Games;
use super::known_games::KnownGame;
use super::open_game::OpenGame;
use super::snapshot::GameSnapshot;
use crate::{Problem, Result};

impl<'a> Games<'a> {
    pub(crate) fn get(&self, id: GameId) -> Result<&'a KnownGame> {
        self.state.known_games.get(id)
    }

    /// Oldest first.
    pub(crate) fn all(&self) -> impl Iterator<Item = &'a KnownGame> + use<'a> {
        self.state.known_games.all()
    }

    /// Opens the game if need be, and keeps it open.
    pub(crate) fn snapshot(&self, id: GameId) -> Result<GameSnapshot<'a>> {
        let game = self.get(id)?;
        let open = match game.open() {
            Some(open) => open,
            None => self.state.known_games.keep_open(id, self.load(&game.row)?)?,
        };
        Ok(GameSnapshot::new(&game.row, open, self.roster, self.shared.now()))
    }

    /// For a pass over many past games, which would fill the memory if each stayed open.
    pub(super) fn peek<T>(&self, id: GameId, read: impl FnOnce(&GameSnapshot) -> T) -> Result<T> {
        if let Some(snapshot) = self.if_open(id) {
            return Ok(read(&snapshot));
        }
        let row = &self.get(id)?.row;
        Ok(read(&GameSnapshot::new(row, &self.load(row)?, self.roster, self.shared.now())))
    }

    pub(super) fn if_open(&self, id: GameId) -> Option<GameSnapshot<'a>> {
        let game = self.get(id).ok()?;
        Some(GameSnapshot::new(&game.row, game.open()?, self.roster, self.shared.now()))
    }

    /// Every game that is not over, and the past ones that have been read. Oldest first.
    pub(crate) fn all_open(&self) -> impl Iterator<Item = GameSnapshot<'a>> + use<'a> {
        let games = *self;
        self.state.known_games.open_ids().into_iter().filter_map(move |id| games.if_open(id))
    }

    /// Oldest first.
    pub(crate) fn unfinished(&self) -> impl Iterator<Item = GameSnapshot<'a>> + use<'a> {
        self.all_open().filter(|snapshot| !snapshot.state.is_over(snapshot.now))
    }

    /// The other unfinished poker games, which share tables and players with this one. A demo shares them with none.
    pub(super) fn beside(&self, snapshot: &GameSnapshot) -> impl Iterator<Item = (&'a GameRow, &'a dyn PokerGame)> {
        let others = self.unfinished().filter(|it| it.row.id != snapshot.row.id && it.scope() == snapshot.scope());
        others.filter_map(|other| Some((other.row, other.poker().ok()?)))
    }

    /// `None` if the game cannot be read.
    pub(crate) fn listing_of(&self, id: GameId) -> Option<GameListing> {
        let listed = self.get(id).ok()?.listing.clone();
        listed.or_else(|| self.if_open(id).map(|snapshot| snapshot.state.listing(snapshot.now)))
    }

    /// The records that are in memory, from which a game that was damaged on disk can be recovered.
    pub(crate) fn remembered_steps(&self) -> Result<RememberedSteps> {
        let mut remembered = RememberedSteps::default();
        for snapshot in self.all_open() {
            each_game!(&snapshot.open.record, record => remembered.add(snapshot.row.id, record))?;
        }
        Ok(remembered)
    }

    fn load(&self, row: &GameRow) -> Result<OpenGame> {
        let record =
            self.store().any_record(row).map_err(|error| Problem::GameUnreadable { detail: error.to_string() })?;
        let mut open = OpenGame::new(record, self.store().shown_names(row.id)?, self.shared.now());
        // A game is still played if only this list is damaged.
        open.authors = self.store().authors(row.id).unwrap_or_default();
        Ok(open)
    }
}
