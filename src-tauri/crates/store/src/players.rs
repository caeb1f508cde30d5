//! The club's players.

use gyoji_rules::PlayerId;
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{GameId, Result, Store};

#[derive(Debug, Default, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct PlayerDetails {
    pub name: String,
    /// In kana, for search and sorting.
    pub reading: String,
    pub affiliation: String,
    pub note: String,
    pub tags: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    pub details: PlayerDetails,
    pub demo_game: Option<GameId>,
}

impl Store {
    pub fn players(&self) -> Result<Vec<Player>> {
        let mut query =
            self.connection.prepare("SELECT id, name, reading, affiliation, note, demo_game, tags FROM players")?;
        let players = query.query_and_then([], |row| {
            let tags = serde_json::from_str(&row.get::<_, String>(6)?)?;
            let details = PlayerDetails {
                name: row.get(1)?,
                reading: row.get(2)?,
                affiliation: row.get(3)?,
                note: row.get(4)?,
                tags,
            };
            Ok(Player { id: PlayerId(row.get(0)?), details, demo_game: row.get::<_, Option<u32>>(5)?.map(GameId) })
        })?;
        players.collect()
    }

    /// Adds or updates them, all or none.
    pub fn save_players(&mut self, players: &[Player]) -> Result<()> {
        let transaction = self.connection.savepoint()?;
        save(&transaction, players)?;
        Ok(transaction.commit()?)
    }
}

pub(crate) fn save(connection: &Connection, players: &[Player]) -> Result<()> {
    for Player { id, details, demo_game } in players {
        let PlayerDetails { name, reading, affiliation, note, tags } = details;
        connection
            .prepare_cached(
                "INSERT INTO players (id, name, reading, affiliation, note, demo_game, tags)
                 VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
                 ON CONFLICT (id) DO UPDATE SET name = ?2, reading = ?3, affiliation = ?4, note = ?5, tags = ?7",
            )?
            .execute(params![
                id.0,
                name,
                reading,
                affiliation,
                note,
                demo_game.map(|game| game.0),
                serde_json::to_string(tags)?
            ])?;
    }
    Ok(())
}
