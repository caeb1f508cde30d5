//! Opening the club's file. One that is refused is left as it was found.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::time::SystemTime;

use gyoji_rules::Instant;
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::{Connection, MAIN_DB, OpenFlags};

use crate::file::{self, COMPANIONS, DATABASE, LOCK};
use crate::temp_database::TempDatabase;
use crate::{BackupReason, Backups, Result, Store};

impl Store {
    /// Creates the folder and the file, unless there are signs that the folder once held a club.
    pub fn open(folder: &Path) -> Result<Self> {
        let lock = lock(folder)?;
        let (path, backups) = (folder.join(DATABASE), Backups::of(folder));
        let has_log = file::has_log(&path);
        if !path.try_exists()? && !has_log && backups.is_empty()? {
            // Made whole before it gets its name, so that an empty file is always a damaged one.
            TempDatabase::of_empty_club(file::suffixed(&path, ".partial"))?.keep_as(&path)?;
        }

        let mut connection = file::connect(&path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        // Before anything is read: SQLite would make its log read-only too, and that would outlast the cause.
        if connection.is_readonly(MAIN_DB)? {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, format!("{DATABASE} is readonly")).into());
        }
        connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log)?;
        file::identify(&connection, &path)?;
        if file::migrations()?.pending_migrations(&connection)? > 0 {
            backups.make_from(
                &connection,
                &backups.lock()?,
                BackupReason::BeforeUpgrade,
                computer_time(),
                &|_, _| true,
            )?;
        }
        configure(&connection)?;
        file::migrate(&mut connection)?;
        let open_files = [file::suffixed(&path, "-wal"), path].into_iter().filter(|file| file.exists()).collect();
        let mut store = Self { connection, folder: folder.into(), open_files, _lock: lock, is_half_scrubbed: false };
        // If this fails, as on a full disk, the club must still open. The next start tries again.
        store.apply_registered_erasures().ok();
        Ok(store)
    }

    pub fn backups(&self) -> Backups {
        Backups::of(&self.folder)
    }

    /// Unix lets an open file be deleted, and SQLite goes on committing to it until it is closed and all is lost. So
    /// what it holds is written out again under its name.
    pub fn put_back_if_deleted(&mut self) -> Result<()> {
        let is_in_batch = !self.connection.is_autocommit();
        if is_in_batch || self.open_files.iter().all(|file| file.try_exists().unwrap_or(true)) {
            return Ok(());
        }
        if !self.folder.join(LOCK).try_exists()? {
            self._lock = lock(&self.folder)?;
        }
        let path = self.folder.join(DATABASE);
        let temp = TempDatabase::copy_of(&self.connection, file::suffixed(&path, ".partial"), &|_, _| true)?;
        file::remove_each(&path, &COMPANIONS)?;
        temp.keep_as(&path)?;
        let connection = file::connect(&path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        configure(&connection)?;
        // The first read makes the log.
        file::identify(&connection, &path)?;
        // SQLite sees that the old one's file has lost its name, and leaves the new log alone as it closes.
        self.connection = connection;
        Ok(())
    }
}

impl Drop for Store {
    /// The log that a kill left is folded in only by a program that got as far as writing, and so never into a file
    /// that was found damaged or too new while it was first being read.
    fn drop(&mut self) {
        // If the file was deleted since the last commit, closing it would lose the club.
        self.put_back_if_deleted().ok();
        if self.connection.total_changes() > 0 {
            self.connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false).ok();
        }
    }
}

pub(crate) fn lock(folder: &Path) -> Result<File> {
    fs::create_dir_all(folder)?;
    file::try_lock(&folder.join(LOCK))
}

fn configure(connection: &Connection) -> Result<()> {
    Ok(connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;",
    )?)
}

fn computer_time() -> Instant {
    Instant(SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis().try_into().unwrap_or(0)))
}
