//! What is kept of a game that is over, so that lists, histories and seasons need not open it.

use rusqlite::{Connection, params};
use serde::Serialize;

use crate::{GameId, Placing, Result, Store, cached_placings};

impl Store {
    pub fn cache_listing(
        &mut self,
        game: GameId,
        revision: u32,
        listing: &impl Serialize,
        placings: &[Placing],
    ) -> Result<()> {
        let transaction = self.connection.savepoint()?;
        save(&transaction, game, revision, listing, placings)?;
        Ok(transaction.commit()?)
    }
}

pub(crate) fn save(
    connection: &Connection,
    game: GameId,
    revision: u32,
    listing: &impl Serialize,
    placings: &[Placing],
) -> Result<()> {
    let sql = "INSERT OR REPLACE INTO listings (game, revision, listing) VALUES (?, ?, ?)";
    connection.execute(sql, params![game.0, revision, serde_json::to_string(listing)?])?;
    cached_placings::save(connection, game, placings)
}
