//! What a backup holds. It reads every version of the file.

use gyoji_rules::Instant;
use rusqlite::{Connection, OptionalExtension};
use serde::Serialize;
use specta::Type;

use crate::Result;

/// A demo night and its players do not count, nor do records that were merged away or erased.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Contents {
    pub players: u32,
    pub games: u32,
    pub latest_game: Option<LatestGame>,
}

/// The game in which something last happened.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct LatestGame {
    pub name: String,
    pub at: Instant,
}

impl Contents {
    pub(super) fn read(connection: &Connection) -> Result<Self> {
        let count = |sql| connection.query_one(sql, [], |row| row.get(0));
        let players = if connection.column_exists(None, "players", "presence")? {
            "SELECT count(*) FROM players WHERE demo_game IS NULL AND merged_into IS NULL AND presence != 'erased'"
        } else {
            "SELECT count(*) FROM players WHERE demo_game IS NULL"
        };
        let latest = "SELECT name,
                coalesce((SELECT at FROM record WHERE game = id ORDER BY revision DESC LIMIT 1), created_at) AS last
            FROM games WHERE NOT is_demo ORDER BY last DESC, id DESC LIMIT 1";
        Ok(Self {
            players: count(players)?,
            games: count("SELECT count(*) FROM games WHERE NOT is_demo")?,
            latest_game: connection
                .query_one(latest, [], |row| Ok(LatestGame { name: row.get(0)?, at: Instant(row.get(1)?) }))
                .optional()?,
        })
    }
}
