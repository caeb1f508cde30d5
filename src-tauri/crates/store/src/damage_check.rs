//! Whether what a file holds can be read. SQLite's own check sees only that the pages fit together, and passes a page
//! of text that has been zeroed.

use rusqlite::Connection;
use serde::Serialize;
use specta::Type;

use crate::{GameId, Result, StoreError, games, salvage};

/// The JSON without which a club does not open, or cannot be listed. Older files lack some of it.
const ESSENTIAL_JSON: [(&str, &str); 3] = [("players", "tags"), ("club_settings", "value"), ("seasons", "rule")];

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct UnreadableGame {
    pub id: GameId,
    pub name: String,
    pub detail: String,
}

/// Plays every game through, in order of id. One that a newer version wrote is not damaged, and is left out.
pub(crate) fn unreadable_games(
    connection: &Connection,
    should_go_on: &dyn Fn() -> bool,
) -> Result<Vec<UnreadableGame>> {
    let mut query = connection.prepare("SELECT id, name FROM games ORDER BY id")?;
    let mut unreadable = Vec::new();
    for game in query.query_map([], |row| Ok((GameId(row.get(0)?), row.get(1)?)))? {
        let (id, name) = game?;
        match games::replay(connection, id) {
            _ if !should_go_on() => return Err(StoreError::CalledOff),
            Ok(_) | Err(StoreError::TooNew) => {}
            Err(error) if error.is_damage() => unreadable.push(UnreadableGame { id, name, detail: error.to_string() }),
            Err(error) => return Err(error),
        }
    }
    Ok(unreadable)
}

/// Fails on damage outside the games, which makes the whole file unfit to restore.
pub(crate) fn check_essentials(connection: &Connection) -> Result<()> {
    if let Some(table) = salvage::tables_with_lost_rows(connection)?.first() {
        return Err(StoreError::Damaged(format!("some of its {table} are lost")));
    }
    for (table, column) in ESSENTIAL_JSON {
        let invalid = format!("SELECT 1 FROM {table} WHERE NOT json_valid({column})");
        if connection.column_exists(None, table, column)? && connection.prepare(&invalid)?.exists([])? {
            return Err(StoreError::Damaged(format!("some of its {table} cannot be read")));
        }
    }
    Ok(())
}
