//! Putting another file in the place of the club's. All the long work is done beside it, while the club stays open,
//! and the last step is a rename.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use gyoji_rules::Instant;
use rusqlite::{Connection, OpenFlags};
use serde::Serialize;
use specta::Type;

use super::shelf::{Label, stamp};
use super::{BackupReason, Backups, Contents};
use crate::draft::{Draft, Watcher};
use crate::file::{self, COMPANIONS, DATABASE};
use crate::{FORMAT, Result, StoreError, opening};

/// How the name of a folder of damaged data begins.
pub(super) const DAMAGED_FOLDER: &str = "damaged-";

/// A checked copy at this version, in a data folder of its own that is removed when this is dropped.
pub struct Staged {
    folder: PathBuf,
    /// What it is a copy of.
    source: Option<PathBuf>,
    _lock: File,
}

/// Ready to be applied. Dropping it changes nothing.
pub struct Restoration {
    backups: Backups,
    staged: Staged,
    now: Instant,
    /// `None` if the club's file is damaged or missing.
    kept: Option<Kept>,
}

struct Kept {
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
    /// Before a restore: the data that it replaces may be all that knows of an erasure. If that is damaged or gone, it
    /// knows of none.
    pub fn note_erasures(&self) -> Result<()> {
        match self.read_data().and_then(|data| self.erasures_known_to(&data)) {
            Err(error) if error.is_damage() || matches!(error, StoreError::Missing) => Ok(()),
            noted => noted.map(drop),
        }
    }

    /// With no `source`, an empty club.
    pub fn stage(&self, source: Option<&Path>, watcher: Watcher) -> Result<Staged> {
        let connection = source.map(file::open_to_read).transpose()?;
        let staged = self.begin_staging(source)?;
        let draft = match &connection {
            Some(connection) => self.copy_without_the_erased(connection, staged.draft_path(), watcher)?,
            None => Draft::of_empty_club(staged.draft_path())?,
        };
        draft.migrate()?;
        draft.keep_as(&staged.file())?;
        let newest_format = "SELECT coalesce(max(format), 0) FROM (SELECT format FROM games
            UNION SELECT format FROM record UNION SELECT format FROM templates UNION SELECT format FROM club_settings
            UNION SELECT format FROM seasons)";
        let format: i64 = file::open_to_read(&staged.file())?.query_one(newest_format, [], |row| row.get(0))?;
        if format > FORMAT.into() { Err(StoreError::TooNew) } else { Ok(staged) }
    }

    /// Backs up what is about to be replaced.
    pub fn prepare(&self, staged: Staged, now: Instant, watcher: Watcher) -> Result<Restoration> {
        let kept = self.keep(now, watcher)?;
        if kept.is_none() {
            self.keep_newest_backup(staged.source.as_deref(), watcher)?;
        }
        Ok(Restoration { backups: self.clone(), staged, now, kept })
    }

    /// Makes an empty folder to work in, in the place of any that a kill left.
    pub(super) fn begin_staging(&self, source: Option<&Path>) -> Result<Staged> {
        fs::create_dir_all(self.folder())?;
        let lock = file::try_lock(&self.folder().join("restoring.lock"))?;
        let staged = Staged { folder: self.staging_folder(), source: source.map(Into::into), _lock: lock };
        if staged.folder.exists() {
            fs::remove_dir_all(&staged.folder)?;
        }
        fs::create_dir(&staged.folder)?;
        Ok(staged)
    }

    pub(super) fn staging_folder(&self) -> PathBuf {
        self.data.join("restoring")
    }

    /// With the club's file damaged or gone, its newest backup is the last of it. Unless that is the one being
    /// restored, it is copied to stand for the data that the restore replaces, and so is never thinned.
    fn keep_newest_backup(&self, restored: Option<&Path>, watcher: Watcher) -> Result<()> {
        let _turn = self.take_turn()?;
        let Some(newest) = self.newest_restorable() else { return Ok(()) };
        if restored.is_some_and(|restored| file::have_same_pages(restored, &newest.path)) {
            return Ok(());
        }
        let label = Label { is_damaged: newest.is_damaged, ..self.next_label(newest.at, BackupReason::BeforeRestore)? };
        self.copy_without_the_erased(&file::open_to_read(&newest.path)?, self.shelf.draft_path(), watcher)?
            .keep_as(&self.shelf.path(label))
    }

    fn keep(&self, now: Instant, watcher: Watcher) -> Result<Option<Kept>> {
        let turn = self.take_turn()?;
        let kept = self.read_data().and_then(|data| {
            let version = data_version(&data)?;
            let backup = self.make_from(&data, &turn, BackupReason::BeforeRestore, now, watcher)?.backup.path;
            Ok(Kept { backup, data, version })
        });
        match kept {
            Err(error) if error.is_damage() || matches!(error, StoreError::Missing) => Ok(None),
            kept => kept.map(Some),
        }
    }
}

impl Staged {
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn contents(&self) -> Result<Contents> {
        Contents::read(&file::open_to_read(&self.file())?)
    }

    pub(super) fn file(&self) -> PathBuf {
        self.folder.join(DATABASE)
    }

    pub(super) fn draft_path(&self) -> PathBuf {
        self.folder.join("copy.partial")
    }
}

impl Drop for Staged {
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
        let _turn = backups.take_turn()?;
        let target = backups.data.join(DATABASE);
        fold_in_log(&staged.file())?;
        let replaced = match kept.map(|kept| kept.backup) {
            Some(path) => fold_in_log(&target).map(|()| Replaced::Backup { path })?,
            None => set_aside(&backups.data, now)?,
        };
        file::put_in_place(&staged.file(), &target)?;
        Ok(replaced)
    }
}

pub(super) fn data_version(connection: &Connection) -> Result<i64> {
    Ok(connection.pragma_query_value(None, "data_version", |row| row.get(0))?)
}

/// A log that stayed would be read as the new file's. SQLite removes it when the last connection closes.
pub(super) fn fold_in_log(database: &Path) -> Result<()> {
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
    names.iter().try_for_each(|name| fs::rename(data.join(name), path.join(name)))?;
    Ok(Replaced::Damaged { path })
}

pub(super) fn new_folder_for_damaged(data: &Path, now: Instant) -> Result<PathBuf> {
    Ok(file::new_folder(data, &format!("{DAMAGED_FOLDER}{}", stamp(now)))?)
}
