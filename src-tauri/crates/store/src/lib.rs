//! The club's one SQLite file. A call that returns `Ok` has reached the disk, and one that fails has changed nothing.

mod club_settings;
mod contests;
mod games;
mod imports;
mod listings;
mod pictures;
mod players;
mod profiles;
mod questions;
mod seasons;
mod templates;

use std::fs::{self, File, TryLockError};
use std::path::Path;

use include_dir::{Dir, include_dir};
use rusqlite::Connection;
use rusqlite_migration::{Migrations, SchemaVersion};
use serde::de::DeserializeOwned;

pub use contests::{ContestChoice, ContestId, NewRound, ShownNames};
pub use games::{GameId, GameRow, StoredGame};
pub use imports::{Alongside, ImportId, ImportRow, ImportStep};
pub use listings::Placing;
pub use pictures::PictureId;
pub use players::{Player, PlayerDetails};
pub use profiles::{Presence, Profile};
pub use questions::QuestionSet;
pub use seasons::{Intake, Season, SeasonId, SeasonSettings};

static MIGRATIONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../../migrations");

/// The version of the JSON that is written for settings and events.
const FORMAT: u32 = 1;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("another program has the data open")]
    InUse,
    #[error("the data was written by a newer version")]
    TooNew,
    #[error("revision {0} does not follow from the ones before it")]
    BrokenRecord(u32),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Migration(#[from] rusqlite_migration::Error),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
}

type Result<T> = std::result::Result<T, StoreError>;

pub struct Store {
    connection: Connection,
    /// WAL does not keep a second program out. This lock does, and a kill releases it.
    _lock: File,
}

impl Store {
    /// Creates the folder and the file if they are missing.
    pub fn open(folder: &Path) -> Result<Self> {
        fs::create_dir_all(folder)?;
        let lock = File::options().create(true).append(true).open(folder.join("gyoji.lock"))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => StoreError::InUse,
            TryLockError::Error(error) => error.into(),
        })?;

        let mut connection = Connection::open(folder.join("gyoji.sqlite"))?;
        let migrations = Migrations::from_directory(&MIGRATIONS)?;
        if matches!(migrations.current_version(&connection)?, SchemaVersion::Outside(_)) {
            return Err(StoreError::TooNew);
        }
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;",
        )?;
        migrations.to_latest(&mut connection)?;
        Ok(Self { connection, _lock: lock })
    }
}

fn decode<T: DeserializeOwned>(format: u32, json: &str) -> Result<T> {
    if format > FORMAT { Err(StoreError::TooNew) } else { Ok(serde_json::from_str(json)?) }
}
