//! Imports of players, kept so that they can be taken back.

use gyoji_rules::{Instant, PlayerId};
use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{GameId, Player, Result, Store, players};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ImportId(pub u32);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ImportRow {
    pub id: ImportId,
    pub at: Instant,
    /// `None` for a pasted list.
    pub file: Option<String>,
    pub added: u32,
    pub registered: u32,
    /// The game, and the revision that registered them in it.
    pub registration: Option<(GameId, u32)>,
}

/// What a command does to the club's players. It is stored with the command's entry, or not at all.
#[derive(Debug, Default)]
pub struct Alongside {
    pub newcomers: Vec<Player>,
    pub import: Option<ImportStep>,
}

#[derive(Debug)]
pub enum ImportStep {
    Made { at: Instant, file: Option<String>, registered: u32 },
    TakenBack { id: ImportId, leavers: Vec<PlayerId> },
}

impl From<Vec<Player>> for Alongside {
    fn from(newcomers: Vec<Player>) -> Self {
        Self { newcomers, import: None }
    }
}

/// Every game takes a player in by an event or a seed that has a `player` or `players`. This reads the stored JSON
/// itself, and so also sees steps that were undone and games that cannot be opened.
const UNNAMED_SINCE: &str = "
    WITH before (game, revision) AS MATERIALIZED (
        SELECT CAST(key AS INTEGER), value FROM json_each((SELECT revisions FROM imports WHERE id = ?1))
    ), later_games AS MATERIALIZED (
        SELECT id, setup FROM games WHERE id NOT IN (SELECT game FROM before)
    ), since (json) AS (
        SELECT entry FROM before CROSS JOIN record ON record.game = before.game AND record.revision > before.revision
        UNION ALL SELECT entry FROM later_games CROSS JOIN record ON record.game = later_games.id
        UNION ALL SELECT setup FROM later_games
    )
    SELECT player FROM imported WHERE import = ?1 AND player NOT IN (
        SELECT atom FROM since, json_tree(since.json)
        WHERE type = 'integer' AND (key = 'player' OR path LIKE '%.players')
    )";

impl Store {
    /// Those that have not been taken back, latest first.
    pub fn imports(&self) -> Result<Vec<ImportRow>> {
        let mut query = self.connection.prepare(
            "SELECT id, at, file, added, registered, game, revision FROM imports
             WHERE NOT is_taken_back ORDER BY id DESC",
        )?;
        let imports = query.query_map([], |row| {
            Ok(ImportRow {
                id: ImportId(row.get(0)?),
                at: Instant(row.get(1)?),
                file: row.get(2)?,
                added: row.get(3)?,
                registered: row.get(4)?,
                registration: row.get::<_, Option<u32>>(5)?.map(GameId).zip(row.get(6)?),
            })
        })?;
        Ok(imports.collect::<rusqlite::Result<_>>()?)
    }

    /// Those whom it added, and whom nobody has edited and no later entry has named.
    pub fn untouched_since(&self, import: ImportId) -> Result<Vec<PlayerId>> {
        let mut query = self.connection.prepare(UNNAMED_SINCE)?;
        Ok(query.query_map([import.0], |row| row.get(0).map(PlayerId))?.collect::<rusqlite::Result<_>>()?)
    }

    /// Whether that entry was made by an import that has been taken back.
    pub fn is_taken_back(&self, game: GameId, revision: u32) -> Result<bool> {
        let sql = "SELECT 1 FROM imports WHERE game = ? AND revision = ? AND is_taken_back";
        Ok(self.connection.query_row(sql, [game.0, revision], |_| Ok(())).optional()?.is_some())
    }

    /// The highest id that a deleted player had, or 0.
    pub fn retired_player(&self) -> Result<PlayerId> {
        Ok(PlayerId(self.connection.query_one("SELECT id FROM retired_player", [], |row| row.get(0))?))
    }

    /// For a change that goes with no game's entry. All or none.
    pub fn save_alone(&mut self, change: &Alongside) -> Result<()> {
        let transaction = self.connection.transaction()?;
        save(&transaction, change, None)?;
        Ok(transaction.commit()?)
    }
}

/// After the entry, if there is one.
pub(crate) fn save(connection: &Connection, change: &Alongside, entry: Option<(GameId, u32)>) -> Result<()> {
    players::save(connection, &change.newcomers)?;
    match &change.import {
        Some(ImportStep::Made { at, file, registered }) => {
            let (game, revision) = entry.map(|(game, revision)| (game.0, revision)).unzip();
            let id: u32 = connection.query_one(
                "INSERT INTO imports (at, file, added, registered, game, revision, revisions) VALUES (?, ?, ?, ?, ?, ?, (
                    SELECT json_group_object(
                        CAST(id AS TEXT), (SELECT coalesce(max(revision), 0) FROM record WHERE game = games.id)
                    ) FROM games
                 )) RETURNING id",
                params![at.0, file, change.newcomers.len() as u32, registered, game, revision],
                |row| row.get(0),
            )?;
            let mut insert = connection.prepare("INSERT INTO imported VALUES (?, ?)")?;
            change.newcomers.iter().try_for_each(|player| insert.execute([player.id.0, id]).map(drop))?;
        }
        Some(ImportStep::TakenBack { id, leavers }) => {
            let mut delete = connection.prepare("DELETE FROM players WHERE id = ?")?;
            leavers.iter().try_for_each(|player| delete.execute([player.0]).map(drop))?;
            connection.execute("DELETE FROM imported WHERE import = ?", [id.0])?;
            connection.execute("UPDATE imports SET is_taken_back = 1, file = NULL WHERE id = ?", [id.0])?;
        }
        None => {}
    }
    Ok(())
}
