//! What is kept of the commands that paired devices give: who gave each, and how it was answered.

use std::collections::BTreeMap;

use gyoji_rules::Instant;
use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{GameId, Result, Store};

/// A device sends a command again within seconds, and a busy night has fewer than this.
const ANSWERS_KEPT: u32 = 5_000;

/// It is random, so that a club that is moved to another computer does not meet the same id there.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Type)]
pub struct DeviceId(pub u32);

/// The paired device that gave a command.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Author {
    pub device: DeviceId,
    pub name: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StoredAnswer {
    pub is_refusal: bool,
    pub json: String,
}

impl Store {
    /// By revision.
    pub fn authors(&self, game: GameId) -> Result<BTreeMap<u32, Author>> {
        let sql =
            "SELECT revision, device, name FROM authors CROSS JOIN record USING (game, revision, at) WHERE game = ?";
        let mut query = self.connection.prepare_cached(sql)?;
        let authors = query.query_map([game.0], |row| {
            Ok((row.get(0)?, Author { device: DeviceId(row.get(1)?), name: row.get(2)? }))
        })?;
        Ok(authors.collect::<rusqlite::Result<_>>()?)
    }

    pub fn save_author(&mut self, game: GameId, revision: u32, at: Instant, author: &Author) -> Result<()> {
        let mut insert = self.connection.prepare_cached("REPLACE INTO authors VALUES (?, ?, ?, ?, ?)")?;
        Ok(insert.execute(params![game.0, revision, at.0, author.device.0, author.name]).map(drop)?)
    }

    pub fn answer_to(&self, command: &str) -> Result<Option<StoredAnswer>> {
        let mut query = self.connection.prepare_cached("SELECT is_refusal, answer FROM answers WHERE command = ?")?;
        Ok(query
            .query_one([command], |row| Ok(StoredAnswer { is_refusal: row.get(0)?, json: row.get(1)? }))
            .optional()?)
    }

    pub fn save_answer(&mut self, command: &str, StoredAnswer { is_refusal, json }: &StoredAnswer) -> Result<()> {
        self.connection.prepare_cached("INSERT INTO answers VALUES (?, ?, ?)")?.execute((command, is_refusal, json))?;
        let mut prune = self.connection.prepare_cached("DELETE FROM answers WHERE rowid <= last_insert_rowid() - ?")?;
        Ok(prune.execute([ANSWERS_KEPT]).map(drop)?)
    }
}

/// The commands that were applied stay known, so that none is applied twice.
pub(crate) fn empty_answers(connection: &Connection) -> Result<()> {
    Ok(connection.execute_batch("DELETE FROM answers WHERE is_refusal; UPDATE answers SET answer = 'null';")?)
}
