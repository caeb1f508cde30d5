//! The keys that tell a person from someone else who has the same id in another file.

use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use crate::Result;

/// Random for anyone added since there were keys. For those from before, a checksum of their name at the upgrade, so
/// that each copy of an old file gives them the same one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Key(pub(super) i64);

impl Key {
    /// It outlasts an erasure, so it has only 16 bits: too few to give the name back. Stored files depend on it.
    pub(super) fn of_name(name: &str) -> Self {
        Self((crc32fast::hash(name.as_bytes()) as u16).into())
    }

    /// Such a key differs in a file from before the person was renamed.
    pub(super) fn is_of_a_name(self) -> bool {
        u16::try_from(self.0).is_ok()
    }
}

/// Stores the keys of players from before there were any, so that renaming them no longer changes their key.
pub(crate) fn give_missing_keys(connection: &mut Connection) -> Result<()> {
    let transaction = connection.transaction()?;
    let keyless: Vec<(u32, String)> = transaction
        .prepare("SELECT id, name FROM players WHERE id NOT IN (SELECT player FROM player_keys)")?
        .query_map([], |row| row.try_into())?
        .collect::<rusqlite::Result<_>>()?;
    for (id, name) in keyless {
        transaction.prepare_cached("INSERT INTO player_keys VALUES (?, ?)")?.execute((id, Key::of_name(&name).0))?;
    }
    Ok(transaction.commit()?)
}
