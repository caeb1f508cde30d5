//! The club's one SQLite file. A call that returns `Ok` has reached the disk, and one that fails has changed nothing.

mod adjustments;
mod backups;
mod batch;
mod branding;
mod cached_listings;
mod cached_placings;
mod club_settings;
mod contests;
mod damage_check;
mod device_commands;
mod disk;
mod erasing;
mod file;
mod games;
mod imports;
mod merged_details;
mod opening;
mod past_nights;
mod pictures;
mod players;
mod profiles;
mod questions;
mod salvage;
mod seasons;
mod sounds;
mod temp_database;
mod templates;

use std::fs::File;
use std::path::PathBuf;

use rusqlite::{Connection, ErrorCode};
use serde::de::DeserializeOwned;

pub use adjustments::{Adjustment, AdjustmentId};
pub use backups::{
    BackedUp, Backup, BackupReason, Backups, CLUB_EXTENSION, Contents, LatestGame, Remedy, RememberedSteps, Repair,
    Repaired, Replaced, Restoration, SecondFolder, SecondFolderState, StagedClub, is_named_as_backup,
};
pub use batch::Batch;
pub use branding::{BrandFile, OwnSound, PictureRole, ProjectorFigure, StoredBrand};
pub use cached_placings::Placing;
pub use contests::{ContestChoice, ContestId, NewRound, ShownNames};
pub use damage_check::UnreadableGame;
pub use device_commands::{Author, DeviceId, StoredAnswer};
pub use disk::{flush, rename};
pub use erasing::number_of;
pub use file::{LOGS_FOLDER, SHEETS_FOLDER, is_named_as_data};
pub use games::{GameId, GameRow};
pub use gyoji_rules::season::SeasonId;
pub use imports::{Detail, ImportId, ImportRow, ImportStep, RosterChange};
pub use merged_details::Loan;
pub use past_nights::{NewNight, NewNights, NewRecord, SeasonChoice};
pub use pictures::PictureId;
pub use players::{Player, PlayerDetails};
pub use profiles::{Presence, Profile};
pub use questions::QuestionSet;
pub use seasons::{GameKinds, Season, SeasonSettings};
pub use sounds::{Sound, SoundId};

/// The version of the JSON that is written for settings and events.
const FORMAT: u32 = 2;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("another program has the data open")]
    InUse,
    #[error("the data was written by a newer version")]
    TooNew,
    #[error("there is no such file")]
    Missing,
    #[error("the file is not a club's")]
    NotGyojis,
    #[error("{0}")]
    Damaged(String),
    #[error("the file is one of the data folder's own")]
    OwnFile,
    #[error("it was called off")]
    CalledOff,
    #[error("revision {0} does not follow from the ones before it")]
    BrokenRecord(u32),
    #[error("there is no such game")]
    UnknownGame(GameId),
    #[error("the game can be read")]
    GameIsSound(GameId),
    #[error("no backup has the game in a state that can be read")]
    GameInNoBackup(GameId),
    #[error("the game's latest steps are in no backup")]
    RecoveryLosesSteps { after: gyoji_rules::Instant },
    #[error("{}: {cause}", path.display())]
    NotErasedFrom { path: PathBuf, cause: Box<StoreError> },
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Migration(#[from] rusqlite_migration::Error),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
}

impl StoreError {
    /// Whether the fault is in what the file holds, so that trying again will not help.
    pub fn is_damage(&self) -> bool {
        use rusqlite::Error::{FromSqlConversionFailure, IntegralValueOutOfRange, InvalidColumnType, Utf8Error};
        match self {
            Self::NotGyojis | Self::Damaged(_) | Self::BrokenRecord(_) | Self::Json(_) => true,
            Self::Sqlite(err) | Self::Migration(rusqlite_migration::Error::RusqliteError { err, .. }) => {
                matches!(err.sqlite_error_code(), Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase))
                    || matches!(
                        err,
                        FromSqlConversionFailure(..)
                            | IntegralValueOutOfRange(..)
                            | InvalidColumnType(..)
                            | Utf8Error(..)
                    )
            }
            _ => false,
        }
    }
}

type Result<T> = std::result::Result<T, StoreError>;

pub struct Store {
    connection: Connection,
    folder: PathBuf,
    /// The database and its log.
    open_files: Vec<PathBuf>,
    /// WAL does not keep a second program out. This lock does, and a kill releases it.
    _lock: File,
    /// The file was vacuumed after an erasure, but the WAL is yet to be emptied.
    is_half_scrubbed: bool,
}

fn decode<T: DeserializeOwned>(format: u32, json: &str) -> Result<T> {
    if format > FORMAT { Err(StoreError::TooNew) } else { Ok(serde_json::from_str(json)?) }
}
