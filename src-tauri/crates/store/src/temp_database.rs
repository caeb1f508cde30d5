//! A database under a temporary name. It gets a real one only when it is whole, checked and on the disk.

use std::path::{self, Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{io, thread};

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, ffi};

use crate::erasing::{self, Erasure};
use crate::file::{self, COMPANIONS};
use crate::{Result, StoreError, UnreadableGame, damage_check, salvage};

/// Is called with the work done and the total, and returns whether to go on.
pub(crate) type OnProgress<'a> = &'a dyn Fn(u64, u64) -> bool;

const PAGES_A_STEP: i32 = 256;
const WATCHED_EVERY: Duration = Duration::from_millis(50);

/// Removed when it is dropped.
pub(crate) struct TempDatabase(PathBuf);

impl TempDatabase {
    pub(crate) fn of_empty_club(path: PathBuf) -> Result<Self> {
        let temp = Self::begin(path)?;
        temp.migrate()?;
        Ok(temp)
    }

    /// Copies the source as of one moment, whatever is committed meanwhile. Checking the copy also checks the source.
    pub(crate) fn copy_of(source: &Connection, path: PathBuf, on_progress: OnProgress) -> Result<Self> {
        let temp = Self::begin(path)?;
        // Without a read held open, every commit would send the copy back to its first page.
        let moment = source.unchecked_transaction()?;
        moment.query_one("SELECT count(*) FROM sqlite_schema", [], |_| Ok(()))?;
        copy(&moment, &mut temp.connect()?, on_progress)?;
        drop(moment);
        check(&mut temp.connect()?, &|| on_progress(3, 4))?;
        Ok(temp)
    }

    /// Copies all that can still be read in a damaged file.
    pub(crate) fn salvage_of(source: &Connection, path: PathBuf) -> Result<Self> {
        let temp = Self::begin(path)?;
        salvage::copy_readable(source, &mut temp.connect()?)?;
        Ok(temp)
    }

    pub(crate) fn unreadable_games(&self, on_progress: OnProgress) -> Result<Vec<UnreadableGame>> {
        damage_check::unreadable_games(&self.connect()?, &|| on_progress(7, 8))
    }

    pub(crate) fn migrate(&self) -> Result<()> {
        let mut connection = self.connect()?;
        connection.execute_batch("PRAGMA foreign_keys = ON")?;
        file::migrate(&mut connection)
    }

    /// Erases anyone whom it still holds, which also brings it to this version. Returns whether it was written afresh.
    pub(crate) fn erase(&self, erasures: &[Erasure]) -> Result<bool> {
        if erasing::holds_anyone(&self.connect()?, erasures)? {
            self.migrate()?;
            erasing::blank(&mut self.connect()?, erasures)?;
        } else if !erasing::needs_scrubbing(&self.connect()?)? {
            return Ok(false);
        }
        self.write_afresh().map(|()| true)
    }

    /// Vacuums the file, so that no old text is left in its unused space.
    pub(crate) fn write_afresh(&self) -> Result<()> {
        let connection = self.connect()?;
        erasing::mark_scrubbed(&connection)?;
        Ok(connection.execute_batch("VACUUM")?)
    }

    pub(crate) fn is_same_as(&self, other: &Path) -> bool {
        file::have_same_pages(&self.0, other) && file::open_to_read(other).is_ok()
    }

    pub(crate) fn keep_as(self, target: &Path) -> Result<()> {
        file::put_in_place(&self.0, target)
    }

    /// Removes any file of that name that a kill left.
    fn begin(path: PathBuf) -> Result<Self> {
        let temp = Self(path::absolute(path)?);
        temp.remove()?;
        Ok(temp)
    }

    /// A temporary database that fails is thrown away, so it needs no journal. Leaving WAL makes it a single file that
    /// can be read anywhere.
    pub(crate) fn connect(&self) -> Result<Connection> {
        let connection = Connection::open(&self.0)?;
        connection
            .execute_batch("PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF;")?;
        Ok(connection)
    }

    fn remove(&self) -> io::Result<()> {
        file::remove_each(&self.0, &COMPANIONS)?;
        file::remove_each(&self.0, &[""])
    }
}

impl Drop for TempDatabase {
    fn drop(&mut self) {
        self.remove().ok();
    }
}

/// It counts as the first three quarters of the work.
fn copy(source: &Connection, target: &mut Connection, on_progress: OnProgress) -> Result<()> {
    let backup = Backup::new(source, target)?;
    loop {
        let step = backup.step(PAGES_A_STEP)?;
        let progress = backup.progress();
        let [left, pages] = [progress.remaining, progress.pagecount].map(|count| u64::from(count.unsigned_abs()));
        match step {
            _ if !on_progress(pages.saturating_sub(left) * 3, pages * 4) => return Err(StoreError::CalledOff),
            StepResult::Done => return Ok(()),
            StepResult::More => {}
            _ => return Err(rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_BUSY), None).into()),
        }
    }
}

/// Reads every page. It is one long statement, so it runs on a thread of its own and is interrupted to call it off.
pub(crate) fn check(connection: &mut Connection, should_go_on: &dyn Fn() -> bool) -> Result<()> {
    let (interrupter, (done, verdict)) = (connection.get_interrupt_handle(), mpsc::channel());
    let verdict: rusqlite::Result<String> = thread::scope(|scope| {
        let connection = &mut *connection;
        scope.spawn(move || done.send(connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))).ok());
        loop {
            match verdict.recv_timeout(WATCHED_EVERY) {
                Err(RecvTimeoutError::Timeout) if should_go_on() => {}
                Err(RecvTimeoutError::Timeout) => interrupter.interrupt(),
                ended => return ended.unwrap_or(Err(rusqlite::Error::UnwindingPanic)),
            }
        }
    });
    if !should_go_on() {
        return Err(StoreError::CalledOff);
    }
    match verdict?.as_str() {
        "ok" => damage_check::check_essentials(connection),
        // A first line only names the database.
        fault => Err(StoreError::Damaged(fault.lines().last().unwrap_or(fault).into())),
    }
}
