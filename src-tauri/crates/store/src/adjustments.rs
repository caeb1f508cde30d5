//! Points that a season gives or takes by hand.

use gyoji_rules::season::{Points, SeasonId};
use gyoji_rules::{Instant, PlayerId};
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{GameId, Result, Store};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct AdjustmentId(pub u32);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Adjustment {
    pub player: PlayerId,
    pub at: Instant,
    pub points: Points,
    pub reason: String,
}

impl Store {
    /// Oldest first.
    pub fn adjustments(&self, season: SeasonId) -> Result<Vec<(AdjustmentId, Adjustment)>> {
        let sql = "SELECT id, player, at, points, reason FROM adjustments WHERE season = ? ORDER BY id";
        let mut query = self.connection.prepare_cached(sql)?;
        let adjustments = query.query_map([season.0], |row| {
            let (id, player, at, points, reason) = row.try_into()?;
            Ok((
                AdjustmentId(id),
                Adjustment { player: PlayerId(player), at: Instant(at), points: Points(points), reason },
            ))
        })?;
        Ok(adjustments.collect::<rusqlite::Result<_>>()?)
    }

    pub fn add_adjustment(&mut self, season: SeasonId, adjustment: &Adjustment) -> Result<AdjustmentId> {
        let transaction = self.connection.savepoint()?;
        let id = insert(&transaction, season, adjustment, None)?;
        transaction.commit()?;
        Ok(id)
    }

    /// Returns whether the season had it.
    pub fn delete_adjustment(&mut self, season: SeasonId, id: AdjustmentId) -> Result<bool> {
        Ok(self.connection.execute("DELETE FROM adjustments WHERE season = ? AND id = ?", [season.0, id.0])? > 0)
    }
}

/// `game` is the imported night that it comes with.
pub(crate) fn insert(
    connection: &Connection,
    season: SeasonId,
    adjustment: &Adjustment,
    game: Option<GameId>,
) -> Result<AdjustmentId> {
    let Adjustment { player, at, points, reason } = adjustment;
    let sql =
        "INSERT INTO adjustments (season, player, at, points, reason, game) VALUES (?, ?, ?, ?, ?, ?) RETURNING id";
    let values = params![season.0, player.0, at.0, points.0, reason, game.map(|game| game.0)];
    Ok(AdjustmentId(connection.prepare_cached(sql)?.query_one(values, |row| row.get(0))?))
}
