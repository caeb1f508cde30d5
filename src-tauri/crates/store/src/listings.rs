//! What is kept of a game that is over, so that lists, histories and seasons need not open it.

use gyoji_rules::{Money, PlayerId};
use rusqlite::params;
use serde::Serialize;

use crate::{GameId, Result, Store};

/// How one player did in one completed game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Placing {
    pub game: GameId,
    pub player: PlayerId,
    /// Those who tie share it.
    pub place: Option<u32>,
    /// Less refunds.
    pub paid: Money,
    /// Prizes and bounties.
    pub won: Money,
}

impl Store {
    pub fn cache_listing(
        &mut self,
        game: GameId,
        revision: u32,
        listing: &impl Serialize,
        placings: &[Placing],
    ) -> Result<()> {
        let transaction = self.connection.transaction()?;
        let sql = "INSERT OR REPLACE INTO listings (game, revision, listing) VALUES (?, ?, ?)";
        transaction.execute(sql, params![game.0, revision, serde_json::to_string(listing)?])?;
        transaction.execute("DELETE FROM placings WHERE game = ?", [game.0])?;
        for Placing { player, place, paid, won, .. } in placings {
            transaction
                .prepare_cached("INSERT INTO placings VALUES (?, ?, ?, ?, ?)")?
                .execute(params![game.0, player.0, place, paid.0, won.0])?;
        }
        Ok(transaction.commit()?)
    }

    /// Good only if the game's listing is.
    pub fn placings_in(&self, game: GameId) -> Result<Vec<Placing>> {
        self.placings("game", game.0)
    }

    /// Each is good only if its game's listing is.
    pub fn placings_of(&self, player: PlayerId) -> Result<Vec<Placing>> {
        self.placings("player", player.0)
    }

    fn placings(&self, column: &str, id: u32) -> Result<Vec<Placing>> {
        let sql = format!("SELECT game, player, place, paid, won FROM placings WHERE {column} = ?");
        let mut query = self.connection.prepare_cached(&sql)?;
        let placings = query.query_map([id], |row| {
            let (game, player, place, paid, won) = row.try_into()?;
            Ok(Placing { game: GameId(game), player: PlayerId(player), place, paid: Money(paid), won: Money(won) })
        })?;
        Ok(placings.collect::<rusqlite::Result<_>>()?)
    }
}
