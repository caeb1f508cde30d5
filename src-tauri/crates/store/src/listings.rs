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
    /// In cash, less refunds.
    pub paid: Money,
    /// Prizes and bounties.
    pub won: Money,
    /// The part of `won` that is a satellite's seat.
    pub seat: Money,
    /// What the entries that they paid for by ticket cost.
    pub tickets: Money,
}

impl Placing {
    pub fn without_money(game: GameId, player: PlayerId, place: Option<u32>) -> Self {
        let [paid, won, seat, tickets] = [Money::ZERO; 4];
        Self { game, player, place, paid, won, seat, tickets }
    }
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
        for Placing { player, place, paid, won, seat, tickets, .. } in placings {
            transaction
                .prepare_cached("INSERT INTO placings VALUES (?, ?, ?, ?, ?, ?, ?)")?
                .execute(params![game.0, player.0, place, paid.0, won.0, seat.0, tickets.0])?;
        }
        Ok(transaction.commit()?)
    }

    /// They are stale unless the game's listing is up to date.
    pub fn placings_in(&self, game: GameId) -> Result<Vec<Placing>> {
        self.placings("game", game.0)
    }

    /// Each is stale unless its game's listing is up to date.
    pub fn placings_of(&self, player: PlayerId) -> Result<Vec<Placing>> {
        self.placings("player", player.0)
    }

    fn placings(&self, column: &str, id: u32) -> Result<Vec<Placing>> {
        let sql = format!("SELECT game, player, place, paid, won, seat, tickets FROM placings WHERE {column} = ?");
        let mut query = self.connection.prepare_cached(&sql)?;
        let placings = query.query_map([id], |row| {
            let (game, player, place, paid, won, seat, tickets) = row.try_into()?;
            let [paid, won, seat, tickets] = [paid, won, seat, tickets].map(Money);
            Ok(Placing { game: GameId(game), player: PlayerId(player), place, paid, won, seat, tickets })
        })?;
        Ok(placings.collect::<rusqlite::Result<_>>()?)
    }
}
