//! A second folder for backups, such as a USB stick. The choice is this computer's, so it is kept beside the backups
//! and not in the club's file: it outlasts damage, and does not travel with a restore.

use std::fs;
use std::path::{Path, PathBuf};

use gyoji_rules::Instant;
use serde::Serialize;
use specta::Type;

use super::Backups;
use super::shelf::{Shelf, stamp};
use crate::draft::{Draft, Watcher};
use crate::{Result, file};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct SecondFolder {
    pub path: PathBuf,
    pub state: SecondFolderState,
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
        let second = self.second_shelf()?;
        let newest = self.shelf.labels().unwrap_or_default().first().copied();
        let state = match newest {
            _ if !second.0.is_dir() => SecondFolderState::Absent,
            Some(newest) if !second.path(newest).is_file() => SecondFolderState::Behind,
            _ => SecondFolderState::UpToDate,
        };
        Some(SecondFolder { path: second.0, state })
    }

    /// Backups go into a new folder inside the chosen one. So two clubs can share a stick without thinning each
    /// other's, and the empty place where a stick was mounted is not taken for the stick.
    pub fn set_second_folder(&self, chosen: Option<&Path>, now: Instant) -> Result<()> {
        let chosen = chosen.map(std::path::absolute).transpose()?;
        let is_the_same = |it: &Shelf| it.0.is_dir() && [it.0.parent(), Some(&it.0)].contains(&chosen.as_deref());
        if chosen.is_some() && self.second_shelf().is_some_and(|second| is_the_same(&second)) {
            return Ok(());
        }
        let folder = chosen.map(|it| file::new_folder(&it, &format!("gyoji-backups-{}", stamp(now))));
        let (choice, draft) = (serde_json::to_vec(&folder.transpose()?)?, file::suffixed(&self.choice(), ".partial"));
        fs::create_dir_all(self.folder())?;
        fs::write(&draft, choice)?;
        file::put_in_place(&draft, &self.choice())
    }

    /// Gives the second folder the newest backup, if it is there and lacks it.
    pub fn copy_to_second_folder(&self, watcher: Watcher) -> Result<()> {
        let Some(second) = self.second_shelf().filter(|second| second.0.is_dir()) else { return Ok(()) };
        let _turn = self.wait_for("second-folder.lock")?;
        if let Some(&newest) = self.shelf.labels()?.first().filter(|&&newest| !second.path(newest).is_file()) {
            let backup = file::open_to_read(&self.shelf.path(newest))?;
            Draft::copy_of(&backup, second.draft_path(), watcher)?.keep_as(&second.path(newest))?;
            second.thin();
        }
        Ok(())
    }

    pub(super) fn second_shelf(&self) -> Option<Shelf> {
        serde_json::from_slice::<Option<PathBuf>>(&fs::read(self.choice()).ok()?).ok()?.map(Shelf)
    }

    fn choice(&self) -> PathBuf {
        self.folder().join("second-folder.json")
    }
}
