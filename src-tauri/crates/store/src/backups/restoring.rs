//! Putting another file in the place of the club's. All the long work is done beside it, while the club stays open,
//! and the last step is a rename.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use gyoji_rules::Instant;
use rusqlite::{Connection, OpenFlags};
use serde::Serialize;
use specta::Type;

use super::name::{BackupName, stamp};
use super::{BackupReason, Backups, Contents};
use crate::file::{self, COMPANIONS, DATABASE};
use crate::temp_database::{OnProgress, TempDatabase};
use crate::{FORMAT, Result, StoreError, opening};

/// How the name of a folder of damaged data begins.
pub(super) const DAMAGED_FOLDER: &str = "damaged-";

/// A checked copy at this version, in a data folder of its own that is removed when this is dropped.
pub struct StagedClub {
    folder: PathBuf,
    /// What it is a copy of.
    source: Option<PathBuf>,
    _lock: File,
}

/// Ready to be applied. Dropping it changes nothing.
pub struct Restoration {
    backups: Backups,
    staged: StagedClub,
    now: Instant,
    /// `None` if the club's file is damaged or missing.
    kept: Option<ReplacedData>,
}

struct ReplacedData {
    backup: PathBuf,
    /// To tell whether anything was committed after the backup.
    data: Connection,
    version: i64,
}

/// Where the data that a restore replaced is kept.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Replaced {
    /// Restoring it undoes the restore.
    Backup {
        path: PathBuf,
    },
    /// A folder with the files as they were found.
    Damaged {
        path: PathBuf,
    },
    Nothing,
}

impl Backups {
    /// Call this before a restore, since the data that is replaced may hold the only trace of an erasure. Data that is
    /// damaged or gone is passed over.
    pub fn note_erasures(&self) -> Result<()> {
        match self.read_data().and_then(|data| self.erasures_known_to(&data)) {
            Err(error) if error.is_damage() || matches!(error, StoreError::Missing) => Ok(()),
            noted => noted.map(drop),
        }
    }

    /// Makes a checked copy of `source` to restore from, or with none, an empty club.
    pub fn stage(&self, source: Option<&Path>, on_progress: OnProgress) -> Result<StagedClub> {
        let connection = source.map(file::open_to_read).transpose()?;
        let staged = self.begin_staging(source)?;
        let temp = match &connection {
            Some(connection) => self.copy_without_the_erased(connection, staged.temp_path(), on_progress)?,
            None => TempDatabase::of_empty_club(staged.temp_path())?,
        };
        temp.migrate()?;
        temp.keep_as(&staged.file())?;
        let newest_format = "SELECT coalesce(max(format), 0) FROM (SELECT format FROM games
            UNION SELECT format FROM record UNION SELECT format FROM templates UNION SELECT format FROM club_settings
            UNION SELECT format FROM seasons)";
        let format: i64 = file::open_to_read(&staged.file())?.query_one(newest_format, [], |row| row.get(0))?;
        if format > FORMAT.into() { Err(StoreError::TooNew) } else { Ok(staged) }
    }

    /// Backs up what is about to be replaced.
    pub fn prepare(&self, staged: StagedClub, now: Instant, on_progress: OnProgress) -> Result<Restoration> {
        let kept = self.keep(now, on_progress)?;
        if kept.is_none() {
            self.keep_newest_backup(staged.source.as_deref(), on_progress)?;
        }
        Ok(Restoration { backups: self.clone(), staged, now, kept })
    }

    /// Makes an empty folder to work in, in the place of any that a kill left.
    pub(super) fn begin_staging(&self, source: Option<&Path>) -> Result<StagedClub> {
        fs::create_dir_all(self.folder())?;
        let lock = file::try_lock(&self.folder().join("restoring.lock"))?;
        let staged = StagedClub { folder: self.staging_folder(), source: source.map(Into::into), _lock: lock };
        if staged.folder.exists() {
            fs::remove_dir_all(&staged.folder)?;
        }
        fs::create_dir(&staged.folder)?;
        Ok(staged)
    }

    pub(super) fn staging_folder(&self) -> PathBuf {
        self.data.join("restoring")
    }

    /// If the club's file is damaged or gone, its newest backup is all that is left of it. Unless that is the one being
    /// restored, it is copied to stand for the data that the restore replaces, and so is never thinned.
    fn keep_newest_backup(&self, restored: Option<&Path>, on_progress: OnProgress) -> Result<()> {
        let _backup_lock = self.lock()?;
        let Some(newest) = self.newest_restorable() else { return Ok(()) };
        if restored.is_some_and(|restored| file::have_same_pages(restored, &newest.path)) {
            return Ok(());
        }
        let name =
            BackupName { is_damaged: newest.is_damaged, ..self.next_name(newest.at, BackupReason::BeforeRestore)? };
        self.copy_without_the_erased(&file::open_to_read(&newest.path)?, self.own.temp_path(), on_progress)?
            .keep_as(&self.own.path(name))
    }

    fn keep(&self, now: Instant, on_progress: OnProgress) -> Result<Option<ReplacedData>> {
        let backup_lock = self.lock()?;
        let kept = self.read_data().and_then(|data| {
            let version = data_version(&data)?;
            let backup =
                self.make_from(&data, &backup_lock, BackupReason::BeforeRestore, now, on_progress)?.backup.path;
            Ok(ReplacedData { backup, data, version })
        });
        match kept {
            Err(error) if error.is_damage() || matches!(error, StoreError::Missing) => Ok(None),
            kept => kept.map(Some),
        }
    }
}

impl StagedClub {
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn contents(&self) -> Result<Contents> {
        Contents::read(&file::open_to_read(&self.file())?)
    }

    pub(super) fn file(&self) -> PathBuf {
        self.folder.join(DATABASE)
    }

    pub(super) fn temp_path(&self) -> PathBuf {
        self.folder.join("copy.partial")
    }
}

impl Drop for StagedClub {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.folder).ok();
    }
}

impl Restoration {
    /// No `Store` may have the folder open.
    pub fn apply(self) -> Result<Replaced> {
        let Self { backups, staged, now, mut kept } = self;
        let _lock = opening::lock(&backups.data)?;
        if kept.as_ref().is_some_and(|kept| data_version(&kept.data).ok() != Some(kept.version)) {
            kept = backups.keep(now, &|_, _| true)?;
        }
        let _backup_lock = backups.lock()?;
        let target = backups.data.join(DATABASE);
        checkpoint(&staged.file())?;
        let replaced = match kept.map(|kept| kept.backup) {
            Some(path) => checkpoint(&target).map(|()| Replaced::Backup { path })?,
            None => set_aside(&backups.data, now)?,
        };
        file::put_in_place(&staged.file(), &target)?;
        Ok(replaced)
    }
}

pub(super) fn data_version(connection: &Connection) -> Result<i64> {
    Ok(connection.pragma_query_value(None, "data_version", |row| row.get(0))?)
}

/// Moves the write-ahead log into the database, since a log that stayed would be read as the new file's. SQLite removes
/// the log when the last connection closes.
pub(super) fn checkpoint(database: &Path) -> Result<()> {
    let connection = file::connect(database, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    connection.execute_batch("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA wal_checkpoint(TRUNCATE);")?;
    drop(connection);
    if file::suffixed(database, "-wal").exists() { Err(StoreError::InUse) } else { Ok(()) }
}

/// The database goes first: without its log, it would open as an earlier state of the club.
fn set_aside(data: &Path, now: Instant) -> Result<Replaced> {
    let names = [""].iter().chain(&COMPANIONS).map(|suffix| format!("{DATABASE}{suffix}"));
    let names: Vec<String> = names.filter(|name| data.join(name).exists()).collect();
    if names.is_empty() {
        return Ok(Replaced::Nothing);
    }
    let path = new_folder_for_damaged(data, now)?;
    names.iter().try_for_each(|name| crate::rename(data.join(name), path.join(name)))?;
    Ok(Replaced::Damaged { path })
}

pub(super) fn new_folder_for_damaged(data: &Path, now: Instant) -> Result<PathBuf> {
    Ok(file::new_folder(data, &format!("{DAMAGED_FOLDER}{}", stamp(now)))?)
}
