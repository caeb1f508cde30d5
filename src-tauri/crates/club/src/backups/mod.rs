//! Backing up, restoring and moving a club. None of it needs an open `Club`, so it never makes a game wait, and it
//! works on data that will not open.

mod milestones;

use std::path::{Path, PathBuf};

use gyoji_rules::Instant;
use gyoji_store::{
    BackedUp, Backup, BackupReason, Contents, GameId, Remedy, Repaired, Replaced, SecondFolder, StoreError,
    UnreadableGame,
};
use serde::Serialize;
use specta::Type;

pub use milestones::Milestones;

use crate::games::Games;
use crate::{Club, Failure, Problem, Progress, Result, time};

#[derive(Debug, Clone)]
pub struct Backups(gyoji_store::Backups);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct BackupList {
    pub folder: PathBuf,
    pub second_folder: Option<SecondFolder>,
    /// Newest first.
    pub backups: Vec<Backup>,
}

/// What to offer when the club's data is damaged or gone.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct WaysBack {
    /// If there are any, recovering them may be enough, and loses less than a restore.
    pub unreadable_games: Vec<UnreadableGame>,
    pub newest_good: Option<Backup>,
    /// A backup that is newer still, but has a game that cannot be read.
    pub newer_damaged: Option<Backup>,
}

/// A prepared recovery or removal of a game. Applying it is only a rename. Dropping it changes nothing.
pub struct Repair(gyoji_store::Repair);

/// A prepared restore. Applying it is only a rename. Dropping it changes nothing.
pub struct Restoration {
    ready: gyoji_store::Restoration,
    contents: Contents,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Restored {
    pub contents: Contents,
    pub replaced: Replaced,
}

impl Backups {
    pub(crate) fn new(backups: gyoji_store::Backups) -> Self {
        Self(backups)
    }

    pub fn of(data_folder: &Path) -> Self {
        Self(gyoji_store::Backups::of(data_folder))
    }

    pub fn make(&self, reason: BackupReason, now: Instant, progress: &Progress) -> Result<BackedUp> {
        let made = self.0.make(reason, now, &|done, of| progress.report(done, of));
        made.map_err(|error| writing_to(self.0.folder(), error))
    }

    pub fn list(&self) -> Result<BackupList> {
        Ok(BackupList { folder: self.0.folder().into(), second_folder: self.second_folder(), backups: self.0.list()? })
    }

    /// Reads the data and the backups in full, as far as it has to.
    pub fn ways_back(&self) -> WaysBack {
        let (newest_good, newer_damaged) = match self.0.newest_restorable() {
            Some(newest) if newest.is_damaged => (self.0.newest_good(), Some(newest)),
            newest => (newest, None),
        };
        WaysBack { unreadable_games: self.unreadable_games(), newest_good, newer_damaged }
    }

    /// Empty if the file cannot be read at all.
    pub fn unreadable_games(&self) -> Vec<UnreadableGame> {
        self.0.unreadable_games().unwrap_or_default()
    }

    /// Recovers or discards one game that cannot be read, and changes nothing else. If the club is `open`, games that it
    /// read before they were damaged come back from its memory.
    pub fn prepare_repair(&self, game: GameId, remedy: Remedy, open: Option<Games>) -> Result<Repair> {
        let remembered = open.map(|games| games.remembered_steps()).transpose()?.unwrap_or_default();
        Ok(Repair(self.0.prepare_repair(game, remedy, &remembered)?))
    }

    pub fn second_folder(&self) -> Option<SecondFolder> {
        self.0.second_folder()
    }

    pub fn set_second_folder(&self, folder: Option<&Path>, now: Instant) -> Result<()> {
        self.0.set_second_folder(folder, now).map_err(|error| file_failed(folder.unwrap_or(self.0.folder()), &error))
    }

    /// A second folder that is absent is no failure.
    pub fn copy_to_second_folder(&self, progress: &Progress) -> Result<()> {
        self.0.copy_to_second_folder(&|done, of| progress.report(done, of)).map_err(|error| match error {
            StoreError::CalledOff => error.into(),
            _ => file_failed(&self.second_folder().map(|second| second.path).unwrap_or_default(), &error),
        })
    }

    /// Erases from the backups, sheets, logs and other files whoever is erased and still in them. A second folder that
    /// is away is no failure, and is done by a later call.
    pub fn finish_erasing(&self) -> Result<()> {
        self.0.finish_erasing().map_err(|error| Problem::ErasingUnfinished { detail: error.to_string() }.into())
    }

    /// Whether [`Self::finish_erasing`] has anything to do.
    pub fn can_go_on_erasing(&self) -> bool {
        self.0.can_go_on_erasing()
    }

    /// The second folders, present or former, that may still hold someone who is erased.
    pub fn folders_to_erase_from(&self) -> Vec<PathBuf> {
        self.0.folders_to_erase_from()
    }

    /// What to offer as the name of the club's file.
    pub fn file_stem(now: Instant) -> String {
        time::local(now).format("gyoji-%Y-%m-%d").to_string()
    }

    /// The whole club as one file, which [`Self::prepare_restore`] takes on any computer.
    pub fn save_as(&self, path: &Path, progress: &Progress) -> Result<()> {
        self.0.save_as(path, &|done, of| progress.report(done, of)).map_err(|error| writing_to(path, error))
    }

    /// Checks the file and backs up what it would replace, while the club stays open. With no file, the club starts
    /// afresh.
    pub fn prepare_restore(&self, file: Option<&Path>, now: Instant, progress: &Progress) -> Result<Restoration> {
        self.0.note_erasures()?;
        let name = file.unwrap_or(self.0.folder());
        let staged = self.0.stage(file, &|done, of| progress.report(done, 2 * of)).map_err(|it| reading(name, it))?;
        // A file is taken only once a copy of it has opened as a club.
        Club::open(staged.folder(), Box::new(move || now), None).map_err(|failure| match failure {
            Failure::Problem(Problem::DataDamaged { detail }) => reading(name, StoreError::Damaged(detail)),
            Failure::Problem(Problem::StorageFailed { detail }) => {
                Problem::FileFailed { path: name.display().to_string(), detail }.into()
            }
            other => other,
        })?;
        let contents = staged.contents().map_err(|error| reading(name, error))?;
        let ready = self.0.prepare(staged, now, &|done, of| progress.report(of + done, 2 * of))?;
        progress.check()?;
        Ok(Restoration { ready, contents })
    }
}

impl Repair {
    /// The `Club` must be closed first. It is refused if that has changed since this was prepared.
    pub fn apply(self, now: Instant) -> Result<Repaired> {
        Ok(self.0.apply(now)?)
    }
}

impl Restoration {
    /// The `Club` must be closed first. Whatever it committed since this was prepared is kept too.
    pub fn apply(self) -> Result<Restored> {
        Ok(Restored { contents: self.contents, replaced: self.ready.apply()? })
    }
}

/// Damage is reported as a fault of the club's data, and any other failure as a fault of `path`.
fn writing_to(path: &Path, error: StoreError) -> Failure {
    match error {
        StoreError::OwnFile => Problem::FileIsOwn { path: path.display().to_string() }.into(),
        StoreError::Io(_) | StoreError::Sqlite(_) if !error.is_damage() => file_failed(path, &error),
        _ => error.into(),
    }
}

fn reading(file: &Path, error: StoreError) -> Failure {
    let path = file.display().to_string();
    match error {
        StoreError::CalledOff | StoreError::InUse => error.into(),
        StoreError::NotGyojis => Problem::NotAClubFile { path }.into(),
        StoreError::TooNew => Problem::FileTooNew { path }.into(),
        _ if error.is_damage() => Problem::FileDamaged { path, detail: error.to_string() }.into(),
        _ => file_failed(file, &error),
    }
}

fn file_failed(path: &Path, error: &StoreError) -> Failure {
    Problem::FileFailed { path: path.display().to_string(), detail: error.to_string() }.into()
}
