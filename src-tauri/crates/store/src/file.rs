//! The files of a data folder: naming and locking them, and looking at a database without changing it.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom};
use std::path::{self, Path, PathBuf};

use include_dir::{Dir, include_dir};
use rusqlite::{Connection, ErrorCode, OpenFlags};
use rusqlite_migration::{Migrations, SchemaVersion};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::disk::{flush, rename};
use crate::{Result, StoreError, erasing};

static MIGRATIONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../../migrations");

pub(crate) const DATABASE: &str = "gyoji.sqlite";
pub(crate) const LOCK: &str = "gyoji.lock";
pub(crate) const ERASURES: &str = "gyoji-erasures.json";
/// In the data folder: sheets that were sent to the viewer.
pub const SHEETS_FOLDER: &str = "sheets";
/// In the data folder.
pub const LOGS_FOLDER: &str = "logs";
/// What SQLite adds to a database's name for the files that it keeps beside it.
pub(crate) const COMPANIONS: [&str; 3] = ["-wal", "-shm", "-journal"];
/// SQLite's header counts the writes to a file, and so differs between two copies of the same data.
const HEADER_BYTES: u64 = 100;

pub(crate) fn migrations() -> Result<Migrations<'static>> {
    Ok(Migrations::from_directory(&MIGRATIONS)?)
}

/// Runs the pending migrations in one transaction.
pub(crate) fn migrate(connection: &mut Connection) -> Result<()> {
    migrations()?.to_latest(connection)?;
    erasing::give_missing_keys(connection)
}

/// Whether it has the name of a club's database, its log, its lock or its register of erasures.
pub fn is_named_as_data(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    [LOCK, ERASURES].contains(&name.as_str())
        || name.strip_prefix(DATABASE).is_some_and(|rest| rest.is_empty() || COMPANIONS.contains(&rest))
}

pub(crate) fn suffixed(file: &Path, suffix: &str) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Removes the file under each of these suffixes, where it exists.
pub(crate) fn remove_each(file: &Path, suffixes: &[&str]) -> io::Result<()> {
    suffixes.iter().try_for_each(|suffix| match fs::remove_file(suffixed(file, suffix)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        removed => removed,
    })
}

/// A file that does not exist is no failure.
pub(crate) fn remove(file: &Path) -> Result<()> {
    Ok(remove_each(file, &[""])?)
}

/// Whether commits are waiting in the write-ahead log, as they are after a kill.
pub(crate) fn has_log(file: &Path) -> bool {
    fs::metadata(suffixed(file, "-wal")).is_ok_and(|log| log.len() > 0)
}

/// Never creates the file.
pub(crate) fn connect(file: &Path, access: OpenFlags) -> Result<Connection> {
    match fs::metadata(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => Err(StoreError::Missing),
        Err(error) => Err(error.into()),
        Ok(found) if !found.is_file() => Err(StoreError::NotGyojis),
        // SQLite would take it for a new database, and delete the log beside it.
        Ok(found) if found.len() == 0 => Err(StoreError::Damaged("the file is empty".into())),
        // A relative name that starts with `file:` would be read as a URI.
        Ok(_) => Ok(Connection::open_with_flags(path::absolute(file)?, access | OpenFlags::SQLITE_OPEN_NO_MUTEX)?),
    }
}

/// Opens a club's file of this version or an older one.
pub(crate) fn open_to_read(file: &Path) -> Result<Connection> {
    // A connection that may write would fold a log into the file. One that may not would leave an empty log behind.
    let has_companions = COMPANIONS.iter().any(|suffix| suffixed(file, suffix).exists());
    let access = if has_companions { OpenFlags::SQLITE_OPEN_READ_ONLY } else { OpenFlags::SQLITE_OPEN_READ_WRITE };
    let connection = connect(file, access)?;
    identify(&connection, file)?;
    Ok(connection)
}

/// Checks that it is a club's file. It reads only the header and the schema, so it takes no longer for a large file.
pub(crate) fn identify(connection: &Connection, file: &Path) -> Result<()> {
    let sql = "SELECT count(*) FROM sqlite_schema WHERE type = 'table' AND name IN ('games', 'record', 'players')";
    let tables: u32 = connection.query_one(sql, [], |row| row.get(0)).map_err(|error| {
        if error.sqlite_error_code() == Some(ErrorCode::NotADatabase) { StoreError::NotGyojis } else { error.into() }
    })?;
    match (tables, migrations()?.current_version(connection)?) {
        (3, SchemaVersion::Inside(_)) => {}
        (1.., SchemaVersion::Outside(_)) => return Err(StoreError::TooNew),
        _ => return Err(StoreError::NotGyojis),
    }
    // SQLite notices missing pages, but fills a page that is cut short with zeros.
    let page_size: u32 = connection.pragma_query_value(None, "page_size", |row| row.get(0))?;
    if !has_log(file) && !fs::metadata(file)?.len().is_multiple_of(page_size.into()) {
        return Err(StoreError::Damaged("the file is cut short".into()));
    }
    Ok(())
}

/// Whether two databases are copies of each other. `false` if either cannot be read.
pub(crate) fn have_same_pages(one: &Path, other: &Path) -> bool {
    let pages = |path: &Path| {
        let mut file = File::open(path)?;
        file.seek(SeekFrom::Start(HEADER_BYTES)).map(|_| BufReader::with_capacity(1 << 16, file))
    };
    let compare = || -> io::Result<bool> {
        if fs::metadata(one)?.len() != fs::metadata(other)?.len() {
            return Ok(false);
        }
        let (mut ours, mut theirs, mut read) = (pages(one)?, pages(other)?, Vec::new());
        loop {
            let chunk = ours.fill_buf()?;
            if chunk.is_empty() {
                return Ok(true);
            }
            read.resize(chunk.len(), 0);
            theirs.read_exact(&mut read)?;
            if chunk != read {
                return Ok(false);
            }
            ours.consume(read.len());
        }
    };
    compare().unwrap_or(false)
}

pub(crate) fn lock_file(path: &Path) -> Result<File> {
    Ok(File::options().create(true).read(true).append(true).open(path)?)
}

/// Held until it is dropped, or its program is killed.
pub(crate) fn try_lock(path: &Path) -> Result<File> {
    let lock = lock_file(path)?;
    lock.try_lock().map_err(|error| match error {
        TryLockError::WouldBlock => StoreError::InUse,
        TryLockError::Error(error) => error.into(),
    })?;
    Ok(lock)
}

/// Gives a finished file its real name, so that a power cut leaves the old file or the whole new one.
pub(crate) fn put_in_place(finished: &Path, target: &Path) -> Result<()> {
    flush(&File::options().write(true).open(finished)?)?;
    rename(finished, target)?;
    // Windows and some file systems cannot sync a folder.
    if let Some(folder) = path::absolute(target)?.parent() {
        File::open(folder).and_then(|folder| flush(&folder)).ok();
    }
    Ok(())
}

/// `None` if it is missing or damaged.
pub(crate) fn read_json<T: DeserializeOwned>(file: &Path) -> Option<T> {
    serde_json::from_slice(&fs::read(file).ok()?).ok()
}

/// Writes the whole file, or leaves the old one.
pub(crate) fn write_json(file: &Path, value: &impl Serialize) -> Result<()> {
    let temp = suffixed(file, ".partial");
    fs::write(&temp, serde_json::to_vec(value)?)?;
    put_in_place(&temp, file)
}

/// Creates a folder, with a number after its name if that is taken.
pub(crate) fn new_folder(parent: &Path, name: &str) -> io::Result<PathBuf> {
    let (mut path, mut number) = (parent.join(name), 1);
    loop {
        match fs::create_dir(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            created => return created.map(|()| path),
        }
        path = parent.join(format!("{name}-{number}"));
    }
}
