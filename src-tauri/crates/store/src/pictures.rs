//! Pictures. The player or the brand that refers to one adds and removes it, within its own transaction.

use rusqlite::{Connection, OptionalExtension};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{Result, Store};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct PictureId(pub u32);

impl Store {
    pub fn picture(&self, id: PictureId) -> Result<Option<Vec<u8>>> {
        Ok(self.connection.query_one("SELECT bytes FROM pictures WHERE id = ?", [id.0], |row| row.get(0)).optional()?)
    }
}

pub(crate) fn add(connection: &Connection, bytes: &[u8]) -> Result<PictureId> {
    Ok(PictureId(
        connection.query_one("INSERT INTO pictures (bytes) VALUES (?) RETURNING id", [bytes], |row| row.get(0))?,
    ))
}

pub(crate) fn remove(connection: &Connection, id: PictureId) -> Result<()> {
    connection.execute("DELETE FROM pictures WHERE id = ?", [id.0])?;
    Ok(())
}
