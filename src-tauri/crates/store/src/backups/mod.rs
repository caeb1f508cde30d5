//! Backups of a data folder. They read on connections of their own, so they need no `Store` and never make one wait.

mod contents;
mod damaged_record;
mod erasing_players;
mod folder;
mod name;
mod repairing;
mod restoring;
mod second_folder;
mod thinning;

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use gyoji_rules::Instant;
use rusqlite::Connection;
use serde::Serialize;
use specta::Type;

pub use contents::{Contents, LatestGame};
pub use name::is_named_as_backup;
pub use repairing::{Remedy, RememberedSteps, Repair, Repaired};
pub use restoring::{Replaced, Restoration, StagedClub};
pub use second_folder::{SecondFolder, SecondFolderState};

use crate::file::{self, DATABASE};
use crate::temp_database::{self, OnProgress, TempDatabase};
use crate::{Result, StoreError, UnreadableGame, damage_check};
use folder::BackupFolder;
use name::BackupName;

/// The extension of a backup and of a club file, which have the same format.
pub const CLUB_EXTENSION: &str = "gyoji";

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum BackupReason {
    Launch,
    Start,
    Break,
    Finish,
    ByHand,
    BeforeUpgrade,
    BeforeRestore,
    AfterRestore,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Backup {
    pub path: PathBuf,
    pub at: Instant,
    pub reason: BackupReason,
    /// A game in it is known to be unreadable. The rest of the club can be restored from it.
    pub is_damaged: bool,
    /// `None` if it cannot be read.
    pub contents: Option<Contents>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct BackedUp {
    pub backup: Backup,
    /// `false` if nothing had changed, so that the latest backup is returned instead.
    pub is_new: bool,
    /// If there are any, the backup is marked as damaged and never pushes a good one out.
    pub unreadable_games: Vec<UnreadableGame>,
}

#[derive(Debug, Clone)]
pub struct Backups {
    data: PathBuf,
    own: BackupFolder,
}

/// While it is held, nobody else is making a backup.
pub(crate) struct BackupLock {
    _lock: File,
}

impl Backups {
    pub fn of(data: &Path) -> Self {
        Self { data: data.into(), own: BackupFolder(data.join("backups")) }
    }

    pub fn folder(&self) -> &Path {
        &self.own.0
    }

    /// A damaged file is refused, and then no backup is removed.
    pub fn make(&self, reason: BackupReason, now: Instant, on_progress: OnProgress) -> Result<BackedUp> {
        // The lock comes first, since a restore cannot replace a file that is open.
        let backup_lock = self.lock()?;
        self.make_from(&self.read_data()?, &backup_lock, reason, now, on_progress)
    }

    /// Newest first, with those that only the second folder has.
    pub fn list(&self) -> Result<Vec<Backup>> {
        let copies = self.copies()?;
        let readable = |copies: &[(BackupName, BackupFolder)]| {
            let described = || copies.iter().map(|(name, folder)| folder.describe(*name));
            described().find(|backup| backup.contents.is_some()).or_else(|| described().next())
        };
        Ok(copies.chunk_by(|one, other| one.0 == other.0).filter_map(readable).collect())
    }

    /// Reads each backup in full until one is sound and has no game that cannot be read.
    pub fn newest_good(&self) -> Option<Backup> {
        let unmarked = self.copies().ok()?.into_iter().filter(|(name, _)| !name.is_damaged);
        unmarked.filter_map(|(name, folder)| examine(name, &folder)).find(|backup| !backup.is_damaged)
    }

    /// Like [`Self::newest_good`], but the backup may have a game that cannot be read.
    pub fn newest_restorable(&self) -> Option<Backup> {
        self.copies().ok()?.into_iter().find_map(|(name, folder)| examine(name, &folder))
    }

    /// Those in the club's own file. This works even when the file is too damaged to be backed up.
    pub fn unreadable_games(&self) -> Result<Vec<UnreadableGame>> {
        // A restore cannot replace a file that is open.
        let _backup_lock = self.lock()?;
        damage_check::unreadable_games(&self.read_data()?, &|| true)
    }

    /// The whole club as one file. An earlier file of that name stays until the new one is whole.
    pub fn save_as(&self, target: &Path, on_progress: OnProgress) -> Result<()> {
        if self.is_own_file(target) {
            return Err(StoreError::OwnFile);
        }
        self.copy_without_the_erased(&self.read_data()?, file::suffixed(target, ".partial"), on_progress)?
            .keep_as(target)
    }

    pub(crate) fn data_folder(&self) -> &Path {
        &self.data
    }

    /// This computer's backups that can be opened, newest first. With each comes whether it was made since the last
    /// restore, so that the present data grew from it.
    pub(crate) fn open_each(&self) -> Result<impl Iterator<Item = (Connection, bool)>> {
        let names = self.own.names()?;
        let last_restore = names.iter().copied().find(|name| name.reason.is_about_a_restore());
        let is_since = move |name: BackupName| {
            last_restore.is_none_or(|last| name > last || (name == last && last.reason == BackupReason::AfterRestore))
        };
        Ok(names
            .into_iter()
            .filter_map(move |name| Some((file::open_to_read(&self.own.path(name)).ok()?, is_since(name)))))
    }

    pub(crate) fn is_empty(&self) -> Result<bool> {
        Ok(self.own.names()?.is_empty())
    }

    pub(crate) fn make_from(
        &self,
        data: &Connection,
        _backup_lock: &BackupLock,
        reason: BackupReason,
        now: Instant,
        on_progress: OnProgress,
    ) -> Result<BackedUp> {
        let temp = self.copy_without_the_erased(data, self.own.temp_path(), on_progress)?;
        let unreadable_games = temp.unreadable_games(on_progress)?;
        let is_damaged = !unreadable_games.is_empty();
        let is_as_good = |name: &BackupName| {
            // A backup from before an upgrade or a restore is found by its reason and kept longer, so it needs its own
            // file.
            (!reason.precedes_replacement() || name.reason == reason)
                && name.is_damaged == is_damaged
                && temp.is_same_as(&self.own.path(*name))
        };
        if let Some(same) = self.own.names()?.first().copied().filter(is_as_good) {
            return Ok(BackedUp { backup: self.own.describe(same), is_new: false, unreadable_games });
        }
        let name = BackupName { is_damaged, ..self.next_name(now, reason)? };
        temp.keep_as(&self.own.path(name))?;
        self.own.thin();
        Ok(BackedUp { backup: self.own.describe(name), is_new: true, unreadable_games })
    }

    /// If this computer's backups were deleted, the numbers go on from the second folder's, or else its older backups
    /// would seem newer.
    fn next_name(&self, now: Instant, reason: BackupReason) -> Result<BackupName> {
        let newest = |folder: &BackupFolder| folder.names().map(|names| names.first().copied());
        let newest = newest(&self.own)?.or_else(|| newest(&self.second()?).ok()?);
        Ok(BackupName::after(newest, now, reason))
    }

    pub(crate) fn lock(&self) -> Result<BackupLock> {
        Ok(BackupLock { _lock: self.wait_for("backups.lock")? })
    }

    /// Every copy that is to be kept is made here, since an erasure may not yet have reached its source.
    fn copy_without_the_erased(
        &self,
        source: &Connection,
        path: PathBuf,
        on_progress: OnProgress,
    ) -> Result<TempDatabase> {
        let temp = TempDatabase::copy_of(source, path, on_progress)?;
        temp.erase(&self.register()?.erasures)?;
        Ok(temp)
    }

    fn read_data(&self) -> Result<Connection> {
        file::open_to_read(&self.data.join(DATABASE))
    }

    /// Newest first, and this computer's copy before the second folder's.
    fn copies(&self) -> Result<Vec<(BackupName, BackupFolder)>> {
        let mut copies: Vec<_> = self.own.names()?.into_iter().map(|name| (name, self.own.clone())).collect();
        if let Some(second) = self.second() {
            copies.extend(second.names().unwrap_or_default().into_iter().map(|name| (name, second.clone())));
        }
        copies.sort_by_key(|&(name, _)| std::cmp::Reverse(name));
        Ok(copies)
    }

    /// Blocks until it holds the named lock, which works across threads and programs.
    pub(crate) fn wait_for(&self, name: &str) -> Result<File> {
        fs::create_dir_all(self.folder())?;
        let lock = file::lock_file(&self.folder().join(name))?;
        lock.lock()?;
        Ok(lock)
    }

    fn is_own_file(&self, target: &Path) -> bool {
        let real = |path: &Path| path.canonicalize().ok();
        let Some(folder) = std::path::absolute(target).ok().and_then(|it| real(it.parent()?)) else { return false };
        Some(&folder) == real(self.folder()).as_ref()
            || (is_named_as_backup(target) && target.exists())
            || (file::is_named_as_data(target) && Some(folder) == real(&self.data))
    }
}

/// Reads all of a backup. `None` if it is not fit to be restored.
fn examine(name: BackupName, folder: &BackupFolder) -> Option<Backup> {
    let backup = Some(folder.describe(name)).filter(|backup| backup.contents.is_some())?;
    let mut connection = file::open_to_read(&backup.path).ok()?;
    temp_database::check(&mut connection, &|| true).ok()?;
    Some(Backup { is_damaged: !damage_check::unreadable_games(&connection, &|| true).ok()?.is_empty(), ..backup })
}

impl BackupReason {
    const ALL: [Self; 8] = [
        Self::Launch,
        Self::Start,
        Self::Break,
        Self::Finish,
        Self::ByHand,
        Self::BeforeUpgrade,
        Self::BeforeRestore,
        Self::AfterRestore,
    ];

    /// As in the names of files, and so fixed.
    pub fn word(self) -> &'static str {
        match self {
            Self::Launch => "launch",
            Self::Start => "start",
            Self::Break => "break",
            Self::Finish => "finish",
            Self::ByHand => "by_hand",
            Self::BeforeUpgrade => "before_upgrade",
            Self::BeforeRestore => "before_restore",
            Self::AfterRestore => "after_restore",
        }
    }

    fn is_about_a_restore(self) -> bool {
        matches!(self, Self::BeforeRestore | Self::AfterRestore)
    }

    fn precedes_replacement(self) -> bool {
        matches!(self, Self::BeforeUpgrade | Self::BeforeRestore)
    }
}
