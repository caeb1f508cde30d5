//! The erasures that this computer knows of. It is a file of its own, so that it outlasts a restore and damaged data.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Erasure;
use crate::file::{self, ERASURES};
use crate::{Backups, Result};

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ErasureRegister {
    pub(crate) erasures: Vec<Erasure>,
    /// Those that were chosen once and still have backups in them.
    former_second_folders: BTreeSet<PathBuf>,
    pub(crate) to_do: BTreeSet<Location>,
    /// Rises whenever something is added to `to_do`.
    edition: u64,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Location {
    SheetsAndLogs,
    /// Its backups, damaged data and leftovers.
    DataFolder,
    SecondFolder(PathBuf),
}

impl Backups {
    /// One that is missing or damaged is empty, and is filled again from the players who are erased in the club's file.
    pub(crate) fn register(&self) -> Result<ErasureRegister> {
        match fs::read(self.register_file()) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(ErasureRegister::default()),
            bytes => Ok(serde_json::from_slice(&bytes?).unwrap_or_default()),
        }
    }

    pub(super) fn register_erasures(&self, erasures: &[Erasure]) -> Result<()> {
        self.update_register(|register| {
            let new: Vec<_> = erasures.iter().filter(|it| !register.erasures.contains(it)).cloned().collect();
            register.erasures.extend(new);
            let second_folders = register.former_second_folders.iter().cloned().chain(self.second_folder_path());
            register.to_do.extend(second_folders.map(Location::SecondFolder));
            register.to_do.extend([Location::SheetsAndLogs, Location::DataFolder]);
            register.edition += 1;
        })
    }

    /// The new folder is empty, but may have older ones of this club's beside it.
    pub(crate) fn register_change_of_second_folder(&self, old: Option<PathBuf>, new: Option<PathBuf>) -> Result<()> {
        self.update_register(|register| {
            register.former_second_folders.extend(old);
            register.to_do.extend(new.filter(|_| !register.erasures.is_empty()).map(Location::SecondFolder));
            register.edition += 1;
        })
    }

    /// `done_for` is the register that the work went by. If more was added meanwhile, the location is to be done again.
    pub(crate) fn register_as_done(&self, location: &Location, done_for: &ErasureRegister) -> Result<()> {
        self.update_register(|register| {
            if register.edition == done_for.edition {
                register.to_do.remove(location);
            }
        })
    }

    fn update_register(&self, change: impl FnOnce(&mut ErasureRegister)) -> Result<()> {
        let _lock = self.wait_for("register.lock")?;
        let mut register = self.register()?;
        change(&mut register);
        file::write_json(&self.register_file(), &register)
    }

    fn register_file(&self) -> PathBuf {
        self.data_folder().join(ERASURES)
    }
}
