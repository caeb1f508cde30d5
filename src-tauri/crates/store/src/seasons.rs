//! Seasons, and which games each has taken.

use std::collections::BTreeMap;

use gyoji_rules::season::{PointsRule, SeasonId, Weight};
use rusqlite::{Connection, Row, params};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{FORMAT, GameId, Result, Store, decode};

const SELECT: &str = "SELECT id, name, format, rule, takes_mtt, takes_sng, takes_quiz FROM seasons";

/// The kinds of game that join a season as they are created.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GameKinds {
    pub mtt: bool,
    pub sng: bool,
    pub quiz: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SeasonSettings {
    pub name: String,
    pub rule: PointsRule,
    pub takes: GameKinds,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Season {
    pub id: SeasonId,
    pub settings: SeasonSettings,
}

impl Store {
    /// Latest first.
    pub fn seasons(&self) -> Result<Vec<Season>> {
        let mut query = self.connection.prepare_cached(&format!("{SELECT} ORDER BY id DESC"))?;
        query.query_and_then([], read)?.collect()
    }

    pub fn season(&self, id: SeasonId) -> Result<Option<Season>> {
        let mut query = self.connection.prepare_cached(&format!("{SELECT} WHERE id = ?"))?;
        query.query_and_then([id.0], read)?.next().transpose()
    }

    /// With no `id` it is a new one.
    pub fn save_season(&mut self, id: Option<SeasonId>, settings: &SeasonSettings) -> Result<SeasonId> {
        let transaction = self.connection.savepoint()?;
        let saved = save(&transaction, id, settings)?;
        transaction.commit()?;
        Ok(saved)
    }

    pub fn delete_season(&mut self, id: SeasonId) -> Result<()> {
        self.connection.execute("DELETE FROM seasons WHERE id = ?", [id.0])?;
        Ok(())
    }

    pub fn games_of_season(&self, id: SeasonId) -> Result<BTreeMap<GameId, Weight>> {
        let mut query = self.connection.prepare_cached("SELECT game, weight FROM season_games WHERE season = ?")?;
        let games = query.query_map([id.0], |row| Ok((GameId(row.get(0)?), Weight(row.get(1)?))))?;
        Ok(games.collect::<rusqlite::Result<_>>()?)
    }

    /// Returns whether the game is in the season.
    pub fn set_weight(&mut self, id: SeasonId, game: GameId, weight: Weight) -> Result<bool> {
        let sql = "UPDATE season_games SET weight = ? WHERE season = ? AND game = ?";
        Ok(self.connection.execute(sql, [weight.0, id.0, game.0])? > 0)
    }

    pub fn seasons_of_game(&self, game: GameId) -> Result<Vec<SeasonId>> {
        let mut query = self.connection.prepare_cached("SELECT season FROM season_games WHERE game = ?")?;
        Ok(query.query_map([game.0], |row| row.get(0).map(SeasonId))?.collect::<rusqlite::Result<_>>()?)
    }

    /// All or none.
    pub fn set_in_season(&mut self, id: SeasonId, games: &[GameId], is_taken: bool) -> Result<()> {
        let transaction = self.connection.savepoint()?;
        for &game in games {
            if is_taken {
                add_game(&transaction, id, game)?;
            } else {
                transaction
                    .prepare_cached("DELETE FROM season_games WHERE season = ? AND game = ?")?
                    .execute([id.0, game.0])?;
            }
        }
        Ok(transaction.commit()?)
    }
}

pub(crate) fn save(connection: &Connection, id: Option<SeasonId>, settings: &SeasonSettings) -> Result<SeasonId> {
    let SeasonSettings { name, rule, takes } = settings;
    Ok(SeasonId(connection.query_one(
        "INSERT INTO seasons VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
         ON CONFLICT (id) DO UPDATE
         SET name = ?2, format = ?3, rule = ?4, takes_mtt = ?5, takes_sng = ?6, takes_quiz = ?7
         RETURNING id",
        params![id.map(|id| id.0), name, FORMAT, serde_json::to_string(rule)?, takes.mtt, takes.sng, takes.quiz],
        |row| row.get(0),
    )?))
}

pub(crate) fn add_game(connection: &Connection, id: SeasonId, game: GameId) -> Result<()> {
    connection
        .prepare_cached("INSERT OR IGNORE INTO season_games (season, game) VALUES (?, ?)")?
        .execute([id.0, game.0])?;
    Ok(())
}

/// Puts a game that is being created into the seasons that take its kind.
pub(crate) fn take_new_game(connection: &Connection, game: GameId) -> Result<()> {
    connection.execute(
        "INSERT INTO season_games (season, game) SELECT seasons.id, games.id FROM seasons, games WHERE games.id = ? AND NOT is_demo
         AND CASE kind WHEN 'mtt' THEN takes_mtt WHEN 'sng' THEN takes_sng WHEN 'quiz' THEN takes_quiz END",
        [game.0],
    )?;
    Ok(())
}

fn read(row: &Row) -> Result<Season> {
    let (id, name, format, rule, mtt, sng, quiz): (_, _, _, String, _, _, _) = row.try_into()?;
    let settings = SeasonSettings { name, rule: decode(format, &rule)?, takes: GameKinds { mtt, sng, quiz } };
    Ok(Season { id: SeasonId(id), settings })
}
