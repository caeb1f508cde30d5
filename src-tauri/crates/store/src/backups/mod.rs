//! Backups of a data folder. They read on connections of their own, so they need no `Store` and hold none up.

mod contents;
mod restoring;
mod second_folder;
mod shelf;
mod thinning;

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use gyoji_rules::Instant;
use rusqlite::Connection;
use serde::Serialize;
use specta::Type;

pub use contents::{Contents, LatestGame};
pub use restoring::{Replaced, Restoration, Staged};
pub use second_folder::{SecondFolder, SecondFolderState};

use crate::draft::{self, Draft, Watcher};
use crate::file::{self, DATABASE};
use crate::{Result, StoreError};
use shelf::{Label, Shelf};

/// Of a backup, and of the file that moves a club. They are the same thing.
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
    /// `None` if it cannot be read.
    pub contents: Option<Contents>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct BackedUp {
    pub backup: Backup,
    /// If not, nothing had changed since this one.
    pub is_new: bool,
}

#[derive(Debug, Clone)]
pub struct Backups {
    data: PathBuf,
    shelf: Shelf,
}

/// While it is held, nobody else is making a backup.
pub(crate) struct Turn {
    _lock: File,
}

impl Backups {
    pub fn of(data: &Path) -> Self {
        Self { data: data.into(), shelf: Shelf(data.join("backups")) }
    }

    pub fn folder(&self) -> &Path {
        &self.shelf.0
    }

    /// Damaged data is refused, and then no backup is removed.
    pub fn make(&self, reason: BackupReason, now: Instant, watcher: Watcher) -> Result<BackedUp> {
        // Before the data is opened, since a restore cannot replace a file that is.
        let turn = self.take_turn()?;
        self.make_from(&self.read_data()?, &turn, reason, now, watcher)
    }

    /// Newest first, with those that only the second folder has.
    pub fn list(&self) -> Result<Vec<Backup>> {
        let copies = self.copies()?;
        let readable = |copies: &[(Label, Shelf)]| {
            let described = || copies.iter().map(|(label, shelf)| shelf.describe(*label));
            described().find(|backup| backup.contents.is_some()).or_else(|| described().next())
        };
        Ok(copies.chunk_by(|one, other| one.0 == other.0).filter_map(readable).collect())
    }

    /// Reads each in full until one is sound.
    pub fn newest_good(&self) -> Option<Backup> {
        let is_good = |path: &Path| file::open_to_read(path).and_then(|mut it| draft::check(&mut it, &|| true)).is_ok();
        let mut backups = self.copies().ok()?.into_iter().map(|(label, shelf)| shelf.describe(label));
        backups.find(|backup| backup.contents.is_some() && is_good(&backup.path))
    }

    /// The whole club as one file. An earlier file of that name stays until the new one is whole.
    pub fn save_as(&self, target: &Path, watcher: Watcher) -> Result<()> {
        if self.is_own_file(target) {
            return Err(StoreError::OwnFile);
        }
        Draft::copy_of(&self.read_data()?, file::suffixed(target, ".partial"), watcher)?.keep_as(target)
    }

    pub(crate) fn is_empty(&self) -> Result<bool> {
        Ok(self.shelf.labels()?.is_empty())
    }

    pub(crate) fn make_from(
        &self,
        data: &Connection,
        _turn: &Turn,
        reason: BackupReason,
        now: Instant,
        watcher: Watcher,
    ) -> Result<BackedUp> {
        let draft = Draft::copy_of(data, self.shelf.draft_path(), watcher)?;
        let newest = self.shelf.labels()?.first().copied();
        // What is about to be replaced is looked for under that reason, and is kept longer for it.
        let can_stand_in = |label: &Label| !reason.precedes_replacement() || label.reason == reason;
        if let Some(same) = newest.filter(|label| can_stand_in(label) && draft.is_same_as(&self.shelf.path(*label))) {
            return Ok(BackedUp { backup: self.shelf.describe(same), is_new: false });
        }
        let label = Label::after(newest, now, reason);
        draft.keep_as(&self.shelf.path(label))?;
        // A director who is trying one old backup after another must not see them go.
        if !matches!(reason, BackupReason::BeforeRestore | BackupReason::AfterRestore) {
            self.shelf.thin();
        }
        Ok(BackedUp { backup: self.shelf.describe(label), is_new: true })
    }

    pub(crate) fn take_turn(&self) -> Result<Turn> {
        Ok(Turn { _lock: self.wait_for("backups.lock")? })
    }

    fn read_data(&self) -> Result<Connection> {
        file::open_to_read(&self.data.join(DATABASE))
    }

    /// Newest first, and this computer's copy before the second folder's.
    fn copies(&self) -> Result<Vec<(Label, Shelf)>> {
        let mut copies: Vec<_> = self.shelf.labels()?.into_iter().map(|label| (label, self.shelf.clone())).collect();
        if let Some(second) = self.second_shelf() {
            copies.extend(second.labels().unwrap_or_default().into_iter().map(|label| (label, second.clone())));
        }
        copies.sort_by_key(|&(label, _)| std::cmp::Reverse(label));
        Ok(copies)
    }

    /// Threads and programs take turns.
    fn wait_for(&self, name: &str) -> Result<File> {
        fs::create_dir_all(self.folder())?;
        let lock = file::lock_file(&self.folder().join(name))?;
        lock.lock()?;
        Ok(lock)
    }

    fn is_own_file(&self, target: &Path) -> bool {
        let real = |path: &Path| path.canonicalize().ok();
        let Some(folder) = std::path::absolute(target).ok().and_then(|it| real(it.parent()?)) else { return false };
        Some(&folder) == real(self.folder()).as_ref()
            || (file::is_named_as_data(target) && Some(folder) == real(&self.data))
    }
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

    fn precedes_replacement(self) -> bool {
        matches!(self, Self::BeforeUpgrade | Self::BeforeRestore)
    }
}
