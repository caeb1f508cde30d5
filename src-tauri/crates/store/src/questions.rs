//! Sets of quiz questions.

use gyoji_rules::quiz::{Question, QuestionRef, QuestionSetId};
use rusqlite::{Connection, OptionalExtension, params};
use serde::Serialize;
use specta::Type;

use crate::{Result, Store};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct QuestionSet {
    pub id: QuestionSetId,
    pub name: String,
    pub length: u32,
}

const SETS: &str =
    "SELECT id, name, (SELECT max(position) + 1 FROM questions WHERE question_set = id) FROM question_sets";

fn set_from(row: &rusqlite::Row) -> rusqlite::Result<QuestionSet> {
    Ok(QuestionSet { id: QuestionSetId(row.get(0)?), name: row.get(1)?, length: row.get(2)? })
}

impl Store {
    /// Latest first.
    pub fn question_sets(&self) -> Result<Vec<QuestionSet>> {
        let mut query = self.connection.prepare(&format!("{SETS} ORDER BY id DESC"))?;
        Ok(query.query_map([], set_from)?.collect::<rusqlite::Result<_>>()?)
    }

    pub fn question_set(&self, id: QuestionSetId) -> Result<Option<QuestionSet>> {
        Ok(self.connection.prepare_cached(&format!("{SETS} WHERE id = ?"))?.query_one([id.0], set_from).optional()?)
    }

    pub fn question(&self, at: QuestionRef) -> Result<Option<Question>> {
        let sql =
            "SELECT number, question, answer, reading, note FROM questions WHERE question_set = ? AND position = ?";
        let question = self.connection.prepare_cached(sql)?.query_one([at.set.0, at.row], |row| {
            let (number, question, answer, reading, note) = row.try_into()?;
            Ok(Question { number, question, answer, reading, note })
        });
        Ok(question.optional()?)
    }

    /// Whole or not at all.
    pub fn add_question_set(&mut self, name: &str, questions: &[Question]) -> Result<QuestionSetId> {
        let transaction = self.connection.savepoint()?;
        let id = insert_set(&transaction, name, questions)?;
        transaction.commit()?;
        Ok(id)
    }

    pub fn edit_question(&mut self, at: QuestionRef, edited: &Question) -> Result<()> {
        let Question { number, question, answer, reading, note } = edited;
        let sql = "UPDATE questions SET number = ?, question = ?, answer = ?, reading = ?, note = ?
                   WHERE question_set = ? AND position = ?";
        self.connection.execute(sql, params![number, question, answer, reading, note, at.set.0, at.row])?;
        Ok(())
    }

    pub fn delete_question_set(&mut self, id: QuestionSetId) -> Result<()> {
        self.connection.execute("DELETE FROM question_sets WHERE id = ?", [id.0])?;
        Ok(())
    }
}

pub(crate) fn insert_set(connection: &Connection, name: &str, questions: &[Question]) -> Result<QuestionSetId> {
    let id: u32 =
        connection.query_one("INSERT INTO question_sets (name) VALUES (?) RETURNING id", [name], |row| row.get(0))?;
    let mut insert = connection.prepare_cached("INSERT INTO questions VALUES (?, ?, ?, ?, ?, ?, ?)")?;
    for (position, Question { number, question, answer, reading, note }) in (0u32..).zip(questions) {
        insert.execute(params![id, position, number, question, answer, reading, note])?;
    }
    Ok(QuestionSetId(id))
}
