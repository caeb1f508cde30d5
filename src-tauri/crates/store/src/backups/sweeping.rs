//! Finding every file in Gyoji's folders that may hold someone who is erased.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::Backups;
use super::restoring::DAMAGED_FOLDER;
use super::second_folder::SECOND_FOLDER;
use super::shelf::{self, Shelf};
use crate::erasing::{self, DRAFT, Erasure, Place};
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
        try_all(register.to_do.iter().filter(|place| is_within_reach(place)), |place| {
            match place {
                Place::SheetsAndLogs => self.clear_sheets_and_logs(),
                Place::DataFolder => self.sweep_data_folder(&register.erasures),
                Place::SecondFolder(folder) => self.sweep_second_folder(folder, &register.erasures),
            }?;
            // A stick that was pulled out half way looks like one with nothing left to do.
            if is_within_reach(place) { self.register_as_done(place, &register) } else { Ok(()) }
        })
    }

    /// Whether [`Self::finish_erasing`] has anything to do.
    pub fn can_go_on_erasing(&self) -> bool {
        self.register().is_ok_and(|register| register.to_do.iter().any(is_within_reach))
    }

    /// The second folders, present or former, that may still hold someone who is erased.
    pub fn folders_to_erase_from(&self) -> Vec<PathBuf> {
        let places = self.register().unwrap_or_default().to_do.into_iter();
        places.filter_map(|place| if let Place::SecondFolder(folder) = place { Some(folder) } else { None }).collect()
    }

    /// Who is named in them cannot be told, and none is needed again. The log is emptied, since it is open.
    fn clear_sheets_and_logs(&self) -> Result<()> {
        let sheets = try_all(files_in(&self.data.join(SHEETS_FOLDER))?, |sheet| at(&sheet, remove(&sheet)));
        let empty = |log: &Path| File::options().write(true).open(log)?.set_len(0);
        try_all(files_in(&self.data.join(LOGS_FOLDER))?, |log| at(&log, empty(&log).map_err(Into::into))).and(sheets)
    }

    fn sweep_data_folder(&self, erasures: &[Erasure]) -> Result<()> {
        let backups = self.sweep_shelf(&self.shelf, "backups.lock", erasures);
        // The folder may be shared with other programs. The club's own file must not even be opened and closed here,
        // which would drop SQLite's locks on it.
        let is_a_copy =
            |path: &PathBuf| !file::is_named_as_data(path) && name_of(path).to_lowercase().contains("gyoji");
        let copies = files_in(&self.data)?.into_iter().filter(is_a_copy).filter(|path| is_a_database(path));
        let copies = try_all(copies, |copy| sweep_file(&copy, false, erasures));

        let _turn = self.take_turn()?;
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

    /// Folders beside it are this club's too if the stick was chosen before, here or on the club's last computer. They
    /// may also be another club's, so only files that are known to hold the person are touched.
    fn sweep_second_folder(&self, folder: &Path, erasures: &[Erasure]) -> Result<()> {
        let own = self.sweep_shelf(&Shelf(folder.into()), "second-folder.lock", erasures);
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
    fn sweep_shelf(&self, shelf: &Shelf, lock: &str, erasures: &[Erasure]) -> Result<()> {
        let files = {
            let _turn = self.wait_for(lock)?;
            [shelf.draft_path(), shelf.0.join(DRAFT)].iter().try_for_each(|draft| at(draft, remove(draft)))?;
            at(&shelf.0, files_in(&shelf.0))?
        };
        try_all(files, |path| {
            let _turn = self.wait_for(lock)?;
            let is_gyojis = shelf::is_named_as_backup(&path);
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
    remove(&folder.join(DRAFT))?;
    let files = files_in(folder)?.into_iter().filter(|path| *path == database || is_a_database(path));
    try_all(files, |path| sweep_file(&path, path == database, erasures))?;
    // A log whose database was gone cannot be read.
    file::remove_each(&database, &COMPANIONS)?;
    // It goes only if nothing is left in it.
    fs::remove_dir(folder).ok();
    Ok(())
}

fn sweep_file(path: &Path, is_gyojis: bool, erasures: &[Erasure]) -> Result<()> {
    at(path, erasing::rewrite(path, is_gyojis, erasures))
}

fn is_within_reach(place: &Place) -> bool {
    if let Place::SecondFolder(folder) = place { folder.is_dir() } else { true }
}

/// One that cannot be opened counts, so that the failure is reported.
fn is_a_database(path: &Path) -> bool {
    let mut start = [0; SQLITE_MAGIC.len()];
    match File::open(path).and_then(|mut file| file.read_exact(&mut start)) {
        Ok(()) => start == *SQLITE_MAGIC && name_of(path) != DRAFT,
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
fn at<T>(path: &Path, result: Result<T>) -> Result<T> {
    result.map_err(|cause| StoreError::NotErasedFrom { path: path.into(), cause: cause.into() })
}

/// Goes on after a failure, and returns the first.
fn try_all<T>(items: impl IntoIterator<Item = T>, work: impl FnMut(T) -> Result<()>) -> Result<()> {
    items.into_iter().map(work).collect::<Vec<_>>().into_iter().collect()
}
