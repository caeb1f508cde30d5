//! Imports of players and of past nights, kept so that they can be taken back.

use std::collections::HashSet;
use std::slice;

use gyoji_rules::{Instant, PlayerId};
use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{GameId, Player, Result, Store, past_nights, players};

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
    pub nights: u32,
    /// The game, and the revision that registered them in it.
    pub registration: Option<(GameId, u32)>,
}

/// What a command does to the club's players. It is stored with the command's entry, or not at all.
#[derive(Debug, Default)]
pub struct RosterChange {
    pub newcomers: Vec<Player>,
    pub import: Option<ImportStep>,
}

#[derive(Debug)]
pub enum ImportStep {
    Made {
        at: Instant,
        file: Option<String>,
        registered: u32,
        /// The members whom the list has.
        matched: Vec<PlayerId>,
        /// Members as they now are, each with the details that were blank.
        filled: Vec<(Player, Vec<Detail>)>,
    },
    TakenBack {
        id: ImportId,
        leavers: Vec<PlayerId>,
        /// They would have left too, but a later import has them. It takes them over.
        passed_on: Vec<PlayerId>,
        /// Members as they now are, without the details that it had filled in.
        emptied: Vec<Player>,
        /// Those of its nights that go with it.
        nights: Vec<GameId>,
    },
}

/// What an import can fill in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Detail {
    Reading,
    Affiliation,
    Note,
    Tags,
}

impl Detail {
    pub const ALL: [Self; 4] = [Self::Reading, Self::Affiliation, Self::Note, Self::Tags];

    fn column(self) -> &'static str {
        match self {
            Self::Reading => "reading",
            Self::Affiliation => "affiliation",
            Self::Note => "note",
            Self::Tags => "tags",
        }
    }
}

impl From<Vec<Player>> for RosterChange {
    fn from(newcomers: Vec<Player>) -> Self {
        Self { newcomers, import: None }
    }
}

/// Every game names a new player in an event or a seed that has a `player` or `players`. This reads the stored JSON
/// itself, and so also sees steps that were undone and games that cannot be opened. What a later import wrote
/// does not count, since that import takes the player over.
const UNNAMED_SINCE: &str = "
    WITH before (game, revision) AS MATERIALIZED (
        SELECT CAST(key AS INTEGER), value FROM json_each((SELECT revisions FROM imports WHERE id = ?1))
    ), later_games AS MATERIALIZED (
        SELECT id, setup FROM games WHERE id NOT IN (SELECT game FROM before)
    ), since (json) AS (
        SELECT entry FROM before CROSS JOIN record ON record.game = before.game AND record.revision > before.revision
        UNION ALL SELECT entry FROM later_games CROSS JOIN record ON record.game = later_games.id
            AND record.revision > coalesce(
                (SELECT revision FROM imported_games WHERE game = later_games.id AND import IS NOT NULL), 0
            )
        UNION ALL SELECT setup FROM later_games
    )
    SELECT player FROM imported WHERE import = ?1 AND player NOT IN (
        SELECT atom FROM since, json_tree(since.json)
        WHERE type = 'integer' AND (key = 'player' OR path LIKE '%.players')
    )";

/// Whether taking some import back could remove or change player `?1`.
const DEPENDS_ON_AN_IMPORT: &str =
    "EXISTS (SELECT 1 FROM imported WHERE player = ?1) OR EXISTS (SELECT 1 FROM import_fills WHERE player = ?1)";

impl Store {
    /// The imports that have not been taken back, latest first.
    pub fn imports(&self) -> Result<Vec<ImportRow>> {
        let mut query = self.connection.prepare(
            "SELECT id, at, file, added, registered, game, revision, (SELECT count(*) FROM imported_games WHERE import = id)
             FROM imports WHERE NOT is_taken_back ORDER BY id DESC",
        )?;
        let imports = query.query_map([], |row| {
            Ok(ImportRow {
                id: ImportId(row.get(0)?),
                at: Instant(row.get(1)?),
                file: row.get(2)?,
                added: row.get(3)?,
                registered: row.get(4)?,
                nights: row.get(7)?,
                registration: row.get::<_, Option<u32>>(5)?.map(GameId).zip(row.get(6)?),
            })
        })?;
        Ok(imports.collect::<rusqlite::Result<_>>()?)
    }

    /// The players whom the import added, and whom nobody has edited and no later entry has named.
    pub fn untouched_since(&self, import: ImportId) -> Result<Vec<PlayerId>> {
        let mut query = self.connection.prepare(UNNAMED_SINCE)?;
        Ok(query.query_map([import.0], |row| row.get(0).map(PlayerId))?.collect::<rusqlite::Result<_>>()?)
    }

    /// The players in later imports' lists whom this import may have added or filled in.
    pub fn listed_after(&self, import: ImportId) -> Result<HashSet<PlayerId>> {
        let mut query = self.connection.prepare("SELECT player FROM import_matches WHERE import > ?")?;
        Ok(query.query_map([import.0], |row| row.get(0).map(PlayerId))?.collect::<rusqlite::Result<_>>()?)
    }

    /// The details that it filled in, and that nobody has changed since.
    pub fn filled_by(&self, import: ImportId) -> Result<Vec<(PlayerId, Detail)>> {
        let mut query = self.connection.prepare("SELECT player FROM import_fills WHERE import = ? AND detail = ?")?;
        let mut filled = Vec::new();
        for detail in Detail::ALL {
            for player in query.query_map(params![import.0, detail.column()], |row| row.get(0))? {
                filled.push((PlayerId(player?), detail));
            }
        }
        Ok(filled)
    }

    /// Whether taking some import back could remove or change any of them.
    pub fn any_depends_on_an_import(&self, players: &[PlayerId]) -> Result<bool> {
        let mut query = self.connection.prepare(&format!("SELECT 1 WHERE {DEPENDS_ON_AN_IMPORT}"))?;
        for player in players {
            if query.exists([player.0])? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether that entry was made by an import that has been taken back.
    pub fn is_taken_back(&self, game: GameId, revision: u32) -> Result<bool> {
        let sql = "SELECT 1 FROM imports WHERE game = ? AND revision = ? AND is_taken_back";
        Ok(self.connection.query_row(sql, [game.0, revision], |_| Ok(())).optional()?.is_some())
    }

    /// The highest id that a deleted player had, or 0.
    pub fn highest_deleted_player(&self) -> Result<PlayerId> {
        Ok(PlayerId(self.connection.query_one("SELECT id FROM retired_player", [], |row| row.get(0))?))
    }

    /// For a change that goes with no game's entry. All or none.
    pub fn save_roster_change(&mut self, change: &RosterChange) -> Result<()> {
        let transaction = self.connection.savepoint()?;
        save(&transaction, change, None)?;
        Ok(transaction.commit()?)
    }
}

/// `entry` is the game and the revision that the change goes with, which must already be inserted. Returns the import
/// that it makes, if any.
pub(crate) fn save(
    connection: &Connection,
    change: &RosterChange,
    entry: Option<(GameId, u32)>,
) -> Result<Option<ImportId>> {
    players::save(connection, &change.newcomers)?;
    match &change.import {
        Some(ImportStep::Made { at, file, registered, matched, filled }) => {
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
            let sql = format!("INSERT OR IGNORE INTO import_matches SELECT ?1, ?2 WHERE {DEPENDS_ON_AN_IMPORT}");
            let mut insert = connection.prepare(&sql)?;
            matched.iter().try_for_each(|player| insert.execute([player.0, id]).map(drop))?;
            let mut insert = connection.prepare("INSERT OR REPLACE INTO import_fills VALUES (?, ?, ?)")?;
            for (player, details) in filled {
                save_unedited(connection, player)?;
                details.iter().try_for_each(|it| insert.execute(params![player.id.0, it.column(), id]).map(drop))?;
            }
            return Ok(Some(ImportId(id)));
        }
        Some(ImportStep::TakenBack { id, leavers, passed_on, emptied, nights }) => {
            past_nights::take_back(connection, *id, nights)?;
            pass_on(connection, *id, passed_on)?;
            emptied.iter().try_for_each(|player| save_unedited(connection, player))?;
            let mut delete = connection.prepare("DELETE FROM players WHERE id = ?")?;
            leavers.iter().try_for_each(|player| delete.execute([player.0]).map(drop))?;
            for table in ["imported", "import_fills", "import_matches"] {
                connection.execute(&format!("DELETE FROM {table} WHERE import = ?"), [id.0])?;
            }
            connection.execute("UPDATE imports SET is_taken_back = 1, file = NULL WHERE id = ?", [id.0])?;
        }
        None => {}
    }
    Ok(None)
}

/// Gives those players, and the details that were filled in, to the next import that has them.
fn pass_on(connection: &Connection, from: ImportId, players: &[PlayerId]) -> Result<()> {
    let next =
        |table| format!("(SELECT min(import) FROM import_matches WHERE player = {table}.player AND import > ?1)");
    let mut pass = connection
        .prepare(&format!("UPDATE imported SET import = {} WHERE player = ?2 RETURNING import", next("imported")))?;
    let mut count = connection.prepare("UPDATE imports SET added = added + 1 WHERE id = ?")?;
    for player in players {
        count.execute([pass.query_one([from.0, player.0], |row| row.get::<_, u32>(0))?])?;
    }
    let sql = format!("UPDATE import_fills SET import = coalesce({}, import) WHERE import = ?1", next("import_fills"));
    connection.execute(&sql, [from.0])?;
    Ok(())
}

/// A trigger counts any change to a player as an edit, and an edited player stays when their import is taken back. This
/// saves an import's own change without that effect.
fn save_unedited(connection: &Connection, player: &Player) -> Result<()> {
    let mut query = connection.prepare_cached("SELECT import FROM imported WHERE player = ?")?;
    let added_by: Option<u32> = query.query_row([player.id.0], |row| row.get(0)).optional()?;
    players::save(connection, slice::from_ref(player))?;
    if let Some(import) = added_by {
        connection.prepare_cached("INSERT INTO imported VALUES (?, ?)")?.execute([player.id.0, import])?;
    }
    Ok(())
}
