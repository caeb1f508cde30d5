//! A second folder for backups, such as a USB stick. The choice is this computer's, so it is kept beside the backups
//! and not in the club's file: it outlasts damage, and does not travel with a restore.

use std::fs;
use std::path::{Path, PathBuf};

use gyoji_rules::{Instant, Span};
use serde::Serialize;
use specta::Type;

use super::folder::BackupFolder;
use super::name::{BackupName, stamp};
use super::{BackupReason, Backups};
use crate::temp_database::OnProgress;
use crate::{Result, file};

/// How the name of each second folder begins.
pub(super) const SECOND_FOLDER: &str = "gyoji-backups-";
/// The director is warned only once the folder is this far behind, and not when a stick is out for one night.
const OVERDUE_AFTER: Span = Span::minutes(7 * 24 * 60);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct SecondFolder {
    pub path: PathBuf,
    pub state: SecondFolderState,
    /// Set once it is a week behind: it has no backup newer than this.
    pub overdue_since: Option<Instant>,
    /// Someone was erased, and that has not yet reached the backups in it.
    pub awaits_erasing: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum SecondFolderState {
    UpToDate,
    /// It is there, without the newest backup.
    Behind,
    Absent,
}

impl Backups {
    pub fn second_folder(&self) -> Option<SecondFolder> {
        let second = self.second()?;
        let newest = self.own.names().unwrap_or_default().first().copied();
        let state = match newest {
            _ if !second.0.is_dir() => SecondFolderState::Absent,
            Some(newest) if !second.path(newest).is_file() => SecondFolderState::Behind,
            _ => SecondFolderState::UpToDate,
        };
        let is_overdue = |&since: &Instant| newest.is_some_and(|newest| newest.at - since >= OVERDUE_AFTER);
        let overdue_since = self.copied_up_to().filter(is_overdue).filter(|_| state != SecondFolderState::UpToDate);
        let awaits_erasing = self.folders_to_erase_from().contains(&second.0);
        Some(SecondFolder { path: second.0, state, overdue_since, awaits_erasing })
    }

    /// Backups go into a new folder inside the chosen one. So two clubs can share a stick without thinning each
    /// other's, and the empty place where a stick was mounted is not taken for the stick.
    pub fn set_second_folder(&self, chosen: Option<&Path>, now: Instant) -> Result<()> {
        let chosen = chosen.map(std::path::absolute).transpose()?;
        let is_the_same =
            |it: &BackupFolder| it.0.is_dir() && [it.0.parent(), Some(&it.0)].contains(&chosen.as_deref());
        if chosen.is_some() && self.second().is_some_and(|second| is_the_same(&second)) {
            return Ok(());
        }
        let folder = chosen.map(|it| file::new_folder(&it, &format!("{SECOND_FOLDER}{}", stamp(now)))).transpose()?;
        fs::create_dir_all(self.folder())?;
        self.register_change_of_second_folder(self.second_folder_path(), folder.clone())?;
        file::write_json(&self.progress_file(), &now)?;
        file::write_json(&self.choice_file(), &folder)
    }

    /// Gives the second folder the newest backup, if it is there and lacks it.
    pub fn copy_to_second_folder(&self, on_progress: OnProgress) -> Result<()> {
        let Some(second) = self.second() else { return Ok(()) };
        let _lock = self.wait_for("second-folder.lock")?;
        let names = self.own.names()?;
        let Some(newest) = names.first() else { return Ok(()) };
        if self.copied_up_to().is_none() {
            // It is not known how far behind it is, so that is counted from now.
            file::write_json(&self.progress_file(), &newest.at)?;
        }
        if !second.0.is_dir() {
            return Ok(());
        }
        let last_copied = second.names()?.first().copied();
        for name in worth_copying(&names, last_copied).filter(|&name| !second.path(name).is_file()) {
            let backup = file::open_to_read(&self.own.path(name));
            match backup.and_then(|backup| self.copy_without_the_erased(&backup, second.temp_path(), on_progress)) {
                // An older backup that is damaged must not keep the newest from the second folder.
                Err(error) if error.is_damage() && name != *newest => {}
                copy => copy?.keep_as(&second.path(name))?,
            }
        }
        second.thin();
        file::write_json(&self.progress_file(), &newest.at)
    }

    pub(super) fn second(&self) -> Option<BackupFolder> {
        self.second_folder_path().map(BackupFolder)
    }

    pub(crate) fn second_folder_path(&self) -> Option<PathBuf> {
        file::read_json(&self.choice_file())?
    }

    /// When the newest backup that it has was made. It is noted here, to be known while the folder is away.
    fn copied_up_to(&self) -> Option<Instant> {
        file::read_json(&self.progress_file())
    }

    fn choice_file(&self) -> PathBuf {
        self.folder().join("second-folder.json")
    }

    fn progress_file(&self) -> PathBuf {
        self.folder().join("second-folder-copied.json")
    }
}

/// The backups that the second folder should have: the newest, the newest good one, and any from before a restore that
/// it has missed. `names` are newest first. The answer is oldest first, so that a stick pulled out half way misses
/// none.
fn worth_copying(names: &[BackupName], last_copied: Option<BackupName>) -> impl Iterator<Item = BackupName> {
    let newest = [names.first().copied(), names.iter().copied().find(|name| !name.is_damaged)];
    let is_missed_restore =
        move |name: BackupName| name.reason == BackupReason::BeforeRestore && Some(name) > last_copied;
    names.iter().rev().copied().filter(move |&name| newest.contains(&Some(name)) || is_missed_restore(name))
}
