//! Every game that the club has, which of them are open, and the contests that they are in.

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, BTreeSet};

use gyoji_rules::GameListing;
use gyoji_rules::poker::Listing;
use gyoji_store::{ContestId, GameId, GameRow, PictureId, Store, StoreError};

use super::open_game::OpenGame;
use crate::{Problem, Result};

/// What is known of a game without opening it.
pub(crate) struct KnownGame {
    pub(crate) row: GameRow,
    /// Only a game that is over has one. A game that has none and is not open could not be read.
    pub(crate) listing: Option<GameListing>,
    /// A cell, so that a read can open a past game.
    open: OnceCell<Box<OpenGame>>,
}

impl KnownGame {
    pub(crate) fn poker_listing(&self) -> Option<&Listing> {
        self.listing.as_ref()?.poker()
    }

    pub(super) fn open(&self) -> Option<&OpenGame> {
        self.open.get().map(Box::as_ref)
    }
}

#[derive(Default)]
pub(super) struct KnownGames {
    games: BTreeMap<GameId, KnownGame>,
    /// Every game that is not over, and the past ones that have been read. It saves each command a pass over all games.
    open_ids: RefCell<BTreeSet<GameId>>,
    contest_names: BTreeMap<ContestId, String>,
    rounds: BTreeMap<ContestId, BTreeSet<GameId>>,
    /// Each event with one of its flights.
    flights: BTreeSet<(GameId, GameId)>,
}

impl KnownGames {
    pub(super) fn read(store: &Store) -> Result<Self> {
        let mut known_games = Self { contest_names: store.contests()?, ..Self::default() };
        store.games()?.into_iter().for_each(|(row, listing)| known_games.insert(row, listing));
        Ok(known_games)
    }

    /// Takes the names of the games and the contests from the store again.
    pub(super) fn reread_names(&mut self, store: &Store) -> std::result::Result<(), StoreError> {
        self.contest_names = store.contests()?;
        for (row, _) in store.games::<serde::de::IgnoredAny>()? {
            self.rename(row.id, row.name);
        }
        Ok(())
    }

    pub(super) fn get(&self, id: GameId) -> Result<&KnownGame> {
        Ok(self.games.get(&id).ok_or(Problem::UnknownGame { game: id })?)
    }

    /// Oldest first.
    pub(super) fn all(&self) -> impl Iterator<Item = &KnownGame> {
        self.games.values()
    }

    pub(super) fn insert(&mut self, row: GameRow, listing: Option<GameListing>) {
        if let Some(contest) = row.contest {
            self.rounds.entry(contest).or_default().insert(row.id);
        }
        self.flights.extend(row.flight_of.map(|event| (event, row.id)));
        self.games.insert(row.id, KnownGame { row, listing, open: OnceCell::new() });
    }

    pub(super) fn remove(&mut self, id: GameId) {
        self.close(id);
        self.set_contest(id, None);
        if let Some(event) = self.games.remove(&id).and_then(|game| game.row.flight_of) {
            self.flights.remove(&(event, id));
        }
    }

    /// Oldest first.
    pub(super) fn flights_of(&self, event: GameId) -> impl Iterator<Item = GameId> {
        self.flights.range((event, GameId(0))..=(event, GameId(u32::MAX))).map(|&(_, flight)| flight)
    }

    pub(super) fn set_logo(&mut self, id: GameId, logo: Option<PictureId>) {
        self.games.entry(id).and_modify(|game| game.row.logo = logo);
    }

    pub(super) fn rename(&mut self, id: GameId, name: String) {
        self.games.entry(id).and_modify(|game| game.row.name = name);
    }

    pub(super) fn set_listing(&mut self, id: GameId, listing: Option<GameListing>) {
        self.games.entry(id).and_modify(|game| game.listing = listing);
    }

    /// Oldest first.
    pub(super) fn open_ids(&self) -> Vec<GameId> {
        self.open_ids.borrow().iter().copied().collect()
    }

    pub(super) fn keep_open(&self, id: GameId, open: OpenGame) -> Result<&OpenGame> {
        let game = self.get(id)?;
        self.open_ids.borrow_mut().insert(id);
        Ok(game.open.get_or_init(|| open.into()))
    }

    /// `None` if the game is not open.
    pub(super) fn open_mut(&mut self, id: GameId) -> Option<&mut OpenGame> {
        self.games.get_mut(&id)?.open.get_mut().map(Box::as_mut)
    }

    pub(super) fn close(&mut self, id: GameId) {
        self.open_ids.get_mut().remove(&id);
        self.games.entry(id).and_modify(|game| drop(game.open.take()));
    }

    /// Those that have a round, oldest first.
    pub(super) fn contests(&self) -> impl DoubleEndedIterator<Item = (ContestId, &str)> {
        let contests = self.contest_names.iter().map(|(&id, name)| (id, name.as_str()));
        contests.filter(|&(id, _)| self.rounds_of(id).next().is_some())
    }

    pub(super) fn contest_name(&self, id: ContestId) -> Option<&str> {
        self.contest_names.get(&id).map(String::as_str)
    }

    pub(super) fn name_contest(&mut self, id: ContestId, name: String) {
        self.contest_names.insert(id, name);
    }

    /// Oldest first.
    pub(super) fn rounds_of(&self, contest: ContestId) -> impl Iterator<Item = GameId> {
        self.rounds.get(&contest).into_iter().flatten().copied()
    }

    pub(super) fn set_contest(&mut self, id: GameId, contest: Option<ContestId>) {
        let Some(game) = self.games.get_mut(&id) else { return };
        if let Some(former) = std::mem::replace(&mut game.row.contest, contest) {
            self.rounds.entry(former).or_default().remove(&id);
        }
        if let Some(contest) = contest {
            self.rounds.entry(contest).or_default().insert(id);
        }
    }
}
