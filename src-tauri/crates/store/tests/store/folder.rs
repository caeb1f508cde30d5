//! A data folder for one test.

use std::path::PathBuf;

use gyoji_rules::mtt::{Event, Mtt, Settings};
use gyoji_rules::{Entry, Instant, Money, PlayerId};
use gyoji_store::{GameId, Player, PlayerDetails, Store, StoreError};
use rusqlite::Connection;
use tempfile::TempDir;

pub(crate) const EVENING: Instant = Instant(1_799_521_200_000);

pub(crate) struct Folder(TempDir);

impl Folder {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn open(&self) -> Result<Store, StoreError> {
        Store::open(&self.0.path().join("not yet/there"))
    }

    pub(crate) fn file(&self) -> PathBuf {
        self.0.path().join("not yet/there/gyoji.sqlite")
    }

    pub(crate) fn execute(&self, sql: &str) {
        Connection::open(self.file()).unwrap().execute_batch(sql).unwrap();
    }
}

/// A store with one game, in which players 1 and 2 have registered.
pub(crate) fn with_a_game() -> (Folder, Store, GameId) {
    let folder = Folder::new();
    let mut store = folder.open().unwrap();
    let game = store.create_game::<Mtt>("Friday".into(), EVENING, false, &Settings::default()).unwrap().id;
    for id in [1, 2] {
        store.append(game, id, EVENING, &registration(id), &vec![player(id)].into()).unwrap();
    }
    (folder, store, game)
}

pub(crate) fn registration(id: u32) -> Entry<Event> {
    Entry::Did {
        events: vec![Event::Registered { player: PlayerId(id), paid: Money::ZERO, tender: Default::default() }],
    }
}

pub(crate) fn player(id: u32) -> Player {
    let details = PlayerDetails { name: format!("髙橋 {id}"), note: "'); --".into(), ..Default::default() };
    Player { id: PlayerId(id), details, demo_game: None }
}
