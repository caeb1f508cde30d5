//! Finding every file in Gyoji's folders that may hold someone who is erased.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::Backups;
use super::folder::BackupFolder;
use super::name::is_named_as_backup;
use super::restoring::DAMAGED_FOLDER;
use super::second_folder::SECOND_FOLDER;
use crate::erasing::{self, Erasure, Location, TEMP_NAME};
use crate::file::{self, COMPANIONS, DATABASE, LOGS_FOLDER, SHEETS_FOLDER, remove};
use crate::{Result, StoreError};

const SQLITE_MAGIC: &[u8; 16] = b"SQLite format 3\0";

impl Backups {
    /// Does whatever erasing is left, apart from second folders that are away. One file that fails stops no other.
    pub fn finish_erasing(&self) -> Result<()> {
        if !self.can_go_on_erasing() {
            return Ok(());
        }
        let _only_sweep = self.wait_for("erasing.lock")?;
        let register = self.register()?;
        try_all(register.to_do.iter().filter(|location| is_reachable(location)), |location| {
            match location {
                Location::SheetsAndLogs => self.clear_sheets_and_logs(),
                Location::DataFolder => self.sweep_data_folder(&register.erasures),
                Location::SecondFolder(folder) => self.sweep_second_folder(folder, &register.erasures),
            }?;
            // A stick that was pulled out half way looks like one with nothing left to do.
            if is_reachable(location) { self.register_as_done(location, &register) } else { Ok(()) }
        })
    }

    /// Whether [`Self::finish_erasing`] has anything to do.
    pub fn can_go_on_erasing(&self) -> bool {
        self.register().is_ok_and(|register| register.to_do.iter().any(is_reachable))
    }

    /// The second folders, present or former, that may still hold someone who is erased.
    pub fn folders_to_erase_from(&self) -> Vec<PathBuf> {
        let locations = self.register().unwrap_or_default().to_do.into_iter();
        locations
            .filter_map(|location| if let Location::SecondFolder(folder) = location { Some(folder) } else { None })
            .collect()
    }

    /// Sheets and logs cannot be searched for a name and are not needed again, so all of them go. A log is emptied and
    /// not deleted, since it is open.
    fn clear_sheets_and_logs(&self) -> Result<()> {
        let sheets = try_all(files_in(&self.data.join(SHEETS_FOLDER))?, |sheet| naming(&sheet, remove(&sheet)));
        let empty = |log: &Path| File::options().write(true).open(log)?.set_len(0);
        try_all(files_in(&self.data.join(LOGS_FOLDER))?, |log| naming(&log, empty(&log).map_err(Into::into)))
            .and(sheets)
    }

    fn sweep_data_folder(&self, erasures: &[Erasure]) -> Result<()> {
        let backups = self.sweep_backups(&self.own, "backups.lock", erasures);
        // The folder may be shared with other programs. The club's own file must not even be opened and closed here,
        // which would drop SQLite's locks on it.
        let is_a_copy =
            |path: &PathBuf| !file::is_named_as_data(path) && name_of(path).to_lowercase().contains("gyoji");
        let copies = files_in(&self.data)?.into_iter().filter(is_a_copy).filter(|path| is_a_database(path));
        let copies = try_all(copies, |copy| sweep_file(&copy, false, erasures));

        let _lock = self.lock()?;
        let damaged = try_all(folders_in(&self.data, DAMAGED_FOLDER)?, |folder| sweep_damaged(&folder, erasures));
        let leftovers = self.remove_leftovers();
        backups.and(copies).and(damaged).and(leftovers)
    }

    /// What a kill left of a copy that was never finished.
    fn remove_leftovers(&self) -> Result<()> {
        remove(&file::suffixed(&self.data.join(DATABASE), ".partial"))?;
        match self.staging_folder().exists().then(|| self.begin_staging(None)) {
            // A restore that is under way removes its own.
            None | Some(Ok(_) | Err(StoreError::InUse)) => Ok(()),
            Some(Err(error)) => Err(error),
        }
    }

    /// The folders beside this one are this club's too if the stick was chosen before, here or on the club's last
    /// computer. They may also be another club's, so only files that are known to hold the person are touched.
    fn sweep_second_folder(&self, folder: &Path, erasures: &[Erasure]) -> Result<()> {
        let own = self.sweep_backups(&BackupFolder(folder.into()), "second-folder.lock", erasures);
        let holds_anyone = |path: &PathBuf| {
            file::open_to_read(path).and_then(|backup| erasing::holds_anyone(&backup, erasures)).unwrap_or(false)
        };
        let beside = folder.parent().and_then(|stick| folders_in(stick, SECOND_FOLDER).ok()).unwrap_or_default();
        let files =
            beside.iter().filter(|other| *other != folder).flat_map(|other| files_in(other).unwrap_or_default());
        try_all(files.filter(holds_anyone), |path| sweep_file(&path, false, erasures)).and(own)
    }

    /// The lock is taken for one file at a time, so that a night's backups need not wait for all of them. Any that is
    /// made after the list was read has the erasures applied already.
    fn sweep_backups(&self, folder: &BackupFolder, lock: &str, erasures: &[Erasure]) -> Result<()> {
        let files = {
            let _lock = self.wait_for(lock)?;
            [folder.temp_path(), folder.0.join(TEMP_NAME)].iter().try_for_each(|temp| naming(temp, remove(temp)))?;
            naming(&folder.0, files_in(&folder.0))?
        };
        try_all(files, |path| {
            let _lock = self.wait_for(lock)?;
            let is_gyojis = is_named_as_backup(&path);
            if path.exists() && (is_gyojis || is_a_database(&path)) {
                sweep_file(&path, is_gyojis, erasures)
            } else {
                Ok(())
            }
        })
    }
}

fn sweep_damaged(folder: &Path, erasures: &[Erasure]) -> Result<()> {
    let database = folder.join(DATABASE);
    remove(&folder.join(TEMP_NAME))?;
    let files = files_in(folder)?.into_iter().filter(|path| *path == database || is_a_database(path));
    try_all(files, |path| sweep_file(&path, path == database, erasures))?;
    // A log whose database was gone cannot be read.
    file::remove_each(&database, &COMPANIONS)?;
    // It goes only if nothing is left in it.
    fs::remove_dir(folder).ok();
    Ok(())
}

fn sweep_file(path: &Path, is_gyojis: bool, erasures: &[Erasure]) -> Result<()> {
    naming(path, erasing::rewrite(path, is_gyojis, erasures))
}

fn is_reachable(location: &Location) -> bool {
    if let Location::SecondFolder(folder) = location { folder.is_dir() } else { true }
}

/// A file that cannot be opened counts as one, so that the failure is reported.
fn is_a_database(path: &Path) -> bool {
    let mut start = [0; SQLITE_MAGIC.len()];
    match File::open(path).and_then(|mut file| file.read_exact(&mut start)) {
        Ok(()) => start == *SQLITE_MAGIC && name_of(path) != TEMP_NAME,
        Err(error) => !matches!(error.kind(), ErrorKind::UnexpectedEof | ErrorKind::NotFound),
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    Ok(entries_of(folder)?.into_iter().filter(|path| path.is_file() && !path.is_symlink()).collect())
}

fn folders_in(folder: &Path, prefix: &str) -> Result<Vec<PathBuf>> {
    Ok(entries_of(folder)?.into_iter().filter(|path| path.is_dir() && name_of(path).starts_with(prefix)).collect())
}

fn entries_of(folder: &Path) -> io::Result<Vec<PathBuf>> {
    match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        entries => entries?.map(|entry| Ok(entry?.path())).collect(),
    }
}

/// Says which file a failure is about.
fn naming<T>(path: &Path, result: Result<T>) -> Result<T> {
    result.map_err(|cause| StoreError::NotErasedFrom { path: path.into(), cause: cause.into() })
}

/// Goes on after a failure, and returns the first.
fn try_all<T>(items: impl IntoIterator<Item = T>, work: impl FnMut(T) -> Result<()>) -> Result<()> {
    items.into_iter().map(work).collect::<Vec<_>>().into_iter().collect()
}
