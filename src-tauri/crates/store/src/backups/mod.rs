//! Backups of a data folder. They read on connections of their own, so they need no `Store` and hold none up.

mod contents;
mod damaged_record;
mod repairing;
mod restoring;
mod second_folder;
mod shelf;
mod sweeping;
mod thinning;

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use gyoji_rules::Instant;
use rusqlite::Connection;
use serde::Serialize;
use specta::Type;

pub use contents::{Contents, LatestGame};
pub use repairing::{Remedy, RememberedSteps, Repair, Repaired};
pub use restoring::{Replaced, Restoration, Staged};
pub use second_folder::{SecondFolder, SecondFolderState};
pub use shelf::is_named_as_backup;

use crate::draft::{self, Draft, Watcher};
use crate::file::{self, DATABASE};
use crate::{Result, StoreError, UnreadableGame, soundness};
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
    /// A game in it is known to be unreadable. The rest of the club can be restored from it.
    pub is_damaged: bool,
    /// `None` if it cannot be read.
    pub contents: Option<Contents>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct BackedUp {
    pub backup: Backup,
    /// If not, nothing had changed since this one.
    pub is_new: bool,
    /// If there are any, the backup is marked as damaged and takes the place of no good one.
    pub unreadable_games: Vec<UnreadableGame>,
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

    /// A damaged file is refused, and then no backup is removed.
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

    /// Reads each in full until one is sound and has no game that cannot be read.
    pub fn newest_good(&self) -> Option<Backup> {
        let unmarked = self.copies().ok()?.into_iter().filter(|(label, _)| !label.is_damaged);
        unmarked.filter_map(|(label, shelf)| examine(label, &shelf)).find(|backup| !backup.is_damaged)
    }

    /// The same, but it may have a game that cannot be read.
    pub fn newest_restorable(&self) -> Option<Backup> {
        self.copies().ok()?.into_iter().find_map(|(label, shelf)| examine(label, &shelf))
    }

    /// In the club's own file. It also answers when that is too damaged to be backed up.
    pub fn unreadable_games(&self) -> Result<Vec<UnreadableGame>> {
        // A restore cannot replace a file that is open.
        let _turn = self.take_turn()?;
        soundness::unreadable_games(&self.read_data()?, &|| true)
    }

    /// The whole club as one file. An earlier file of that name stays until the new one is whole.
    pub fn save_as(&self, target: &Path, watcher: Watcher) -> Result<()> {
        if self.is_own_file(target) {
            return Err(StoreError::OwnFile);
        }
        self.copy_without_the_erased(&self.read_data()?, file::suffixed(target, ".partial"), watcher)?.keep_as(target)
    }

    pub(crate) fn data_folder(&self) -> &Path {
        &self.data
    }

    /// This computer's backups that can be opened, newest first. With each comes whether it was made since the last
    /// restore, so that the present data grew from it.
    pub(crate) fn open_each(&self) -> Result<impl Iterator<Item = (Connection, bool)>> {
        let labels = self.shelf.labels()?;
        let last_restore = labels.iter().copied().find(|label| label.reason.is_about_a_restore());
        let is_since = move |label: Label| {
            last_restore.is_none_or(|last| label > last || (label == last && last.reason == BackupReason::AfterRestore))
        };
        Ok(labels
            .into_iter()
            .filter_map(move |label| Some((file::open_to_read(&self.shelf.path(label)).ok()?, is_since(label)))))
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
        let draft = self.copy_without_the_erased(data, self.shelf.draft_path(), watcher)?;
        let unreadable_games = draft.unreadable_games(watcher)?;
        let is_damaged = !unreadable_games.is_empty();
        let can_stand_in = |label: &Label| {
            // What is about to be replaced is looked for under that reason, and is kept longer for it.
            (!reason.precedes_replacement() || label.reason == reason)
                && label.is_damaged == is_damaged
                && draft.is_same_as(&self.shelf.path(*label))
        };
        if let Some(same) = self.shelf.labels()?.first().copied().filter(can_stand_in) {
            return Ok(BackedUp { backup: self.shelf.describe(same), is_new: false, unreadable_games });
        }
        let label = Label { is_damaged, ..self.next_label(now, reason)? };
        draft.keep_as(&self.shelf.path(label))?;
        self.shelf.thin();
        Ok(BackedUp { backup: self.shelf.describe(label), is_new: true, unreadable_games })
    }

    /// If this computer's backups were deleted, the numbers go on from the second folder's, or those would pass for newer.
    fn next_label(&self, now: Instant, reason: BackupReason) -> Result<Label> {
        let newest = |shelf: &Shelf| shelf.labels().map(|labels| labels.first().copied());
        let newest = newest(&self.shelf)?.or_else(|| newest(&self.second_shelf()?).ok()?);
        Ok(Label::after(newest, now, reason))
    }

    pub(crate) fn take_turn(&self) -> Result<Turn> {
        Ok(Turn { _lock: self.wait_for("backups.lock")? })
    }

    /// Every copy that is to be kept is made here, since an erasure may not yet have reached its source.
    fn copy_without_the_erased(&self, source: &Connection, path: PathBuf, watcher: Watcher) -> Result<Draft> {
        let draft = Draft::copy_of(source, path, watcher)?;
        draft.erase(&self.register()?.erasures)?;
        Ok(draft)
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
fn examine(label: Label, shelf: &Shelf) -> Option<Backup> {
    let backup = Some(shelf.describe(label)).filter(|backup| backup.contents.is_some())?;
    let mut connection = file::open_to_read(&backup.path).ok()?;
    draft::check(&mut connection, &|| true).ok()?;
    Some(Backup { is_damaged: !soundness::unreadable_games(&connection, &|| true).ok()?.is_empty(), ..backup })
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
