//! A data folder for one test.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use gyoji_rules::mtt::{Event, Mtt, Settings};
use gyoji_rules::{Entry, Instant, Money, PlayerId};
use gyoji_store::{Backups, GameId, Player, PlayerDetails, Store, StoreError};
use rusqlite::Connection;
use tempfile::TempDir;

pub(crate) const EVENING: Instant = Instant(1_799_521_200_000);

pub(crate) const GO_ON: &dyn Fn(u64, u64) -> bool = &|_, _| true;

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

    pub(crate) fn backups(&self) -> Backups {
        Backups::of(self.file().parent().unwrap())
    }

    /// Less SQLite's index of its log, which holds no data and is made anew at each opening.
    pub(crate) fn files(&self) -> BTreeMap<String, Vec<u8>> {
        let mut files = files_in(self.file().parent().unwrap());
        files.remove("gyoji.sqlite-shm");
        files
    }

    /// What a kill would leave of this folder's database.
    pub(crate) fn as_if_killed(&self) -> Self {
        let copy = Self::new();
        drop(copy.open().unwrap());
        for extension in ["sqlite", "sqlite-wal"] {
            fs::copy(self.file().with_extension(extension), copy.file().with_extension(extension)).unwrap();
        }
        copy
    }

    pub(crate) fn execute(&self, sql: &str) {
        Connection::open(self.file()).unwrap().execute_batch(sql).unwrap();
    }
}

pub(crate) fn files_in(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).filter(|path| path.is_file());
    paths.map(|path| (path.file_name().unwrap().to_str().unwrap().to_owned(), fs::read(path).unwrap())).collect()
}

/// Overwrites the table's first page.
pub(crate) fn wreck_table(file: &Path, table: &str) {
    let sql = "SELECT rootpage FROM sqlite_schema WHERE name = ?";
    let page: u32 = Connection::open(file).unwrap().query_one(sql, [table], |row| row.get(0)).unwrap();
    let mut bytes = fs::read(file).unwrap();
    bytes[(page as usize - 1) * 4096..][..4096].fill(0xAB);
    fs::write(file, bytes).unwrap();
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
        events: vec![Event::Registered {
            player: PlayerId(id),
            paid: Money::ZERO,
            tender: Default::default(),
            terms: Default::default(),
        }],
    }
}

pub(crate) fn player(id: u32) -> Player {
    let details = PlayerDetails { name: format!("髙橋 {id}"), note: "'); --".into(), ..Default::default() };
    Player { id: PlayerId(id), details, demo_game: None }
}
