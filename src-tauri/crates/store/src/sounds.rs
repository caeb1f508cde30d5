//! The director's own sounds. The brand that refers to one adds and removes it, within its own transaction.

use rusqlite::{Connection, OptionalExtension};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{Result, Store};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SoundId(pub u32);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sound {
    /// Samples a second.
    pub rate: u32,
    /// One channel, 16 bits each, little-endian.
    pub samples: Vec<u8>,
}

impl Store {
    pub fn sound(&self, id: SoundId) -> Result<Option<Sound>> {
        let read = |row: &rusqlite::Row| Ok(Sound { rate: row.get(0)?, samples: row.get(1)? });
        Ok(self.connection.query_one("SELECT rate, samples FROM sounds WHERE id = ?", [id.0], read).optional()?)
    }
}

pub(crate) fn add(connection: &Connection, Sound { rate, samples }: &Sound) -> Result<SoundId> {
    let sql = "INSERT INTO sounds (rate, samples) VALUES (?, ?) RETURNING id";
    Ok(SoundId(connection.query_one(sql, (rate, samples), |row| row.get(0))?))
}

pub(crate) fn remove(connection: &Connection, id: SoundId) -> Result<()> {
    connection.execute("DELETE FROM sounds WHERE id = ?", [id.0])?;
    Ok(())
}
