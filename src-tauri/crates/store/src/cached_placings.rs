//! Each player's place and money in completed games. They are kept with the game's listing, for careers and seasons.

use gyoji_rules::{Money, PlayerId};
use rusqlite::Connection;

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
    /// What all that they bought costs, however it was paid.
    pub spent: Money,
    pub rebuys: u32,
    pub add_ons: u32,
    pub knockouts: u32,
}

impl Placing {
    pub fn without_money(game: GameId, player: PlayerId, place: Option<u32>) -> Self {
        let [paid, won, seat, tickets, spent] = [Money::ZERO; 5];
        Self { game, player, place, paid, won, seat, tickets, spent, rebuys: 0, add_ons: 0, knockouts: 0 }
    }
}

impl Store {
    /// They are stale unless the game's listing is up to date.
    pub fn placings_in(&self, game: GameId) -> Result<Vec<Placing>> {
        self.placings("game", game.0)
    }

    /// Each is stale unless its game's listing is up to date.
    pub fn placings_of(&self, player: PlayerId) -> Result<Vec<Placing>> {
        self.placings("player", player.0)
    }

    fn placings(&self, column: &str, id: u32) -> Result<Vec<Placing>> {
        let sql = format!(
            "SELECT game, player, place, paid, won, seat, tickets, spent, rebuys, add_ons, knockouts
             FROM placings WHERE {column} = ?"
        );
        let mut query = self.connection.prepare_cached(&sql)?;
        let placings = query.query_map([id], |row| {
            let (game, player, place, paid, won, seat, tickets, spent, rebuys, add_ons, knockouts) = row.try_into()?;
            let (game, player) = (GameId(game), PlayerId(player));
            let [paid, won, seat, tickets, spent] = [paid, won, seat, tickets, spent].map(Money);
            Ok(Placing { game, player, place, paid, won, seat, tickets, spent, rebuys, add_ons, knockouts })
        })?;
        Ok(placings.collect::<rusqlite::Result<_>>()?)
    }
}

pub(crate) fn save(connection: &Connection, game: GameId, placings: &[Placing]) -> Result<()> {
    connection.execute("DELETE FROM placings WHERE game = ?", [game.0])?;
    let mut insert = connection.prepare_cached("INSERT INTO placings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")?;
    for Placing { player, place, paid, won, seat, tickets, spent, rebuys, add_ons, knockouts, .. } in placings {
        let (paid, won, seat, tickets, spent) = (paid.0, won.0, seat.0, tickets.0, spent.0);
        insert.execute((game.0, player.0, place, paid, won, seat, tickets, spent, rebuys, add_ons, knockouts))?;
    }
    Ok(())
}
