//! The yardstick: the least that any program pays to put one row safely on this disk.

use std::path::Path;

use rusqlite::Connection;

use crate::Result;

pub(crate) struct BareDatabase(Connection);

impl BareDatabase {
    /// With the store's pragmas.
    pub(crate) fn create(path: &Path) -> Result<Self> {
        let connection = Connection::open(path)?;
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;
             CREATE TABLE bare (id INTEGER PRIMARY KEY, entry TEXT NOT NULL) STRICT;",
        )?;
        Ok(Self(connection))
    }

    pub(crate) fn commit(&self) -> Result<()> {
        self.0.prepare_cached("INSERT INTO bare (entry) VALUES ('out')")?.execute([])?;
        Ok(())
    }
}
