//! A folder of backups.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use super::name::BackupName;
use super::{Backup, Contents, thinning};
use crate::file;

#[derive(Debug, Clone)]
pub(super) struct BackupFolder(pub(super) PathBuf);

impl BackupFolder {
    /// Newest first.
    pub(super) fn names(&self) -> io::Result<Vec<BackupName>> {
        let files = match fs::read_dir(&self.0) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Vec::new(),
            files => files?.collect::<io::Result<_>>()?,
        };
        let mut names: Vec<_> = files.iter().filter_map(|file| BackupName::read(file.file_name().to_str()?)).collect();
        names.sort_by(|one, other| other.cmp(one));
        Ok(names)
    }

    pub(super) fn path(&self, name: BackupName) -> PathBuf {
        self.0.join(name.file_name())
    }

    pub(super) fn temp_path(&self) -> PathBuf {
        self.0.join("backup.partial")
    }

    pub(super) fn describe(&self, name: BackupName) -> Backup {
        let path = self.path(name);
        let contents = file::open_to_read(&path).and_then(|backup| Contents::read(&backup)).ok();
        Backup { path, at: name.at, reason: name.reason, is_damaged: name.is_damaged, contents }
    }

    /// Removes the backups that are no longer needed. One that cannot be removed now goes the next time.
    pub(super) fn thin(&self) {
        let names = self.names().unwrap_or_default();
        let are_copies = |one, other| file::have_same_pages(&self.path(one), &self.path(other));
        for name in thinning::surplus(&names, &are_copies) {
            fs::remove_file(self.path(name)).ok();
        }
    }
}
