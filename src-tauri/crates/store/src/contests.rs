//! Contests, which group the rounds of a quiz, with the names that rounds show and the rows that deleted ones read.

use std::collections::{BTreeMap, HashMap};

use gyoji_rules::quiz::{QuestionSetId, Quiz, RowSpan, Setup};
use gyoji_rules::{Instant, PlayerId};
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{GameId, GameRow, Result, Store, games};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Type)]
pub struct ContestId(pub u32);

#[derive(Debug, Clone, PartialEq, Eq, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ContestChoice {
    New { name: String },
    Existing { id: ContestId },
}

pub type ShownNames = HashMap<PlayerId, String>;

pub struct NewRound {
    pub name: String,
    pub setup: Setup,
    pub shown_names: ShownNames,
}

impl Store {
    /// The name of each contest that has a round.
    pub fn contests(&self) -> Result<BTreeMap<ContestId, String>> {
        let mut query =
            self.connection.prepare("SELECT id, name FROM contests WHERE id IN (SELECT contest FROM games)")?;
        let contests = query.query_map([], |row| Ok((ContestId(row.get(0)?), row.get(1)?)))?;
        Ok(contests.collect::<rusqlite::Result<_>>()?)
    }

    /// Puts some rounds into a contest and creates others in it, all or none.
    pub fn add_to_contest(
        &mut self,
        contest: &ContestChoice,
        existing: &[GameId],
        new: &[NewRound],
        now: Instant,
    ) -> Result<(ContestId, Vec<GameRow>)> {
        let transaction = self.connection.savepoint()?;
        let contest = match contest {
            ContestChoice::Existing { id } => *id,
            ContestChoice::New { name } => {
                let sql = "INSERT INTO contests (name) VALUES (?) RETURNING id";
                ContestId(transaction.query_one(sql, [name], |row| row.get(0))?)
            }
        };
        let mut rows = Vec::new();
        for NewRound { name, setup, shown_names } in new {
            let row = games::insert::<Quiz>(&transaction, name.clone(), now, false, setup)?;
            shown_names.iter().try_for_each(|(&player, name)| show_name(&transaction, row.id, player, Some(name)))?;
            rows.push(GameRow { contest: Some(contest), ..row });
        }
        for game in existing.iter().chain(rows.iter().map(|row| &row.id)) {
            transaction.execute(
                "UPDATE OR IGNORE rows_of_deleted_rounds SET contest = ?
                 WHERE contest = (SELECT contest FROM games WHERE id = ?)",
                [contest.0, game.0],
            )?;
            transaction.execute("UPDATE games SET contest = ? WHERE id = ?", [contest.0, game.0])?;
        }
        transaction.commit()?;
        Ok((contest, rows))
    }

    pub fn rename_contest(&mut self, id: ContestId, name: &str) -> Result<()> {
        self.connection.execute("UPDATE contests SET name = ? WHERE id = ?", params![name, id.0])?;
        Ok(())
    }

    pub fn rows_of_deleted_rounds(&self, contest: ContestId) -> Result<Vec<RowSpan>> {
        let sql = "SELECT question_set, first_row, end_row FROM rows_of_deleted_rounds WHERE contest = ?";
        let mut query = self.connection.prepare_cached(sql)?;
        let spans = query.query_map([contest.0], |row| {
            Ok(RowSpan { set: QuestionSetId(row.get(0)?), rows: row.get(1)?..row.get(2)? })
        })?;
        Ok(spans.collect::<rusqlite::Result<_>>()?)
    }

    pub fn add_rows_of_deleted_round(&mut self, contest: ContestId, spans: &[RowSpan]) -> Result<()> {
        let transaction = self.connection.savepoint()?;
        for RowSpan { set, rows } in spans {
            let sql = "INSERT OR IGNORE INTO rows_of_deleted_rounds VALUES (?, ?, ?, ?)";
            transaction.execute(sql, [contest.0, set.0, rows.start, rows.end])?;
        }
        Ok(transaction.commit()?)
    }

    pub fn shown_names(&self, game: GameId) -> Result<ShownNames> {
        let mut query = self.connection.prepare_cached("SELECT player, name FROM shown_names WHERE game = ?")?;
        let names = query.query_map([game.0], |row| Ok((PlayerId(row.get(0)?), row.get(1)?)))?;
        Ok(names.collect::<rusqlite::Result<_>>()?)
    }

    /// `None` goes back to the player's own.
    pub fn show_name(&mut self, game: GameId, player: PlayerId, name: Option<&str>) -> Result<()> {
        show_name(&self.connection, game, player, name)
    }
}

fn show_name(connection: &Connection, game: GameId, player: PlayerId, name: Option<&str>) -> Result<()> {
    match name {
        Some(name) => connection.execute("REPLACE INTO shown_names VALUES (?, ?, ?)", params![game.0, player.0, name]),
        None => connection.execute("DELETE FROM shown_names WHERE game = ? AND player = ?", [game.0, player.0]),
    }?;
    Ok(())
}
