//! The club's question sets.

use gyoji_rules::quiz::{Question, QuestionRef, QuestionSetId};
use gyoji_rules::{Page, Slice};
use gyoji_store::QuestionSet;

use super::{Contests, ContestsMut};
use crate::players::PendingImport;
use crate::{Problem, Result, text};

impl Contests<'_> {
    /// Latest first.
    pub fn question_sets(&self) -> Result<Vec<QuestionSet>> {
        Ok(self.store.question_sets()?)
    }

    pub fn questions(&self, set: QuestionSetId, slice: Slice) -> Result<Page<Question>> {
        let Page { total, rows } =
            slice.of(0..self.games.length_of(set)?, |row| self.store.question(QuestionRef { set, row }));
        Ok(Page {
            total,
            rows: rows.into_iter().filter_map(|row| row.transpose()).collect::<std::result::Result<_, _>>()?,
        })
    }
}

impl ContestsMut<'_> {
    /// From cells that were copied in a spreadsheet.
    pub fn add_question_set(&mut self, name: &str, pasted: &str) -> Result<QuestionSetId> {
        self.save_question_set(&text::name(name)?, &read(pasted)?)
    }

    /// Deleting the set takes the import back.
    pub fn import_questions(&mut self, name: &str, pending: &PendingImport) -> Result<QuestionSetId> {
        pending.check_settled()?;
        self.save_question_set(&text::name(name)?, pending.questions()?)
    }

    fn save_question_set(&mut self, name: &str, questions: &[Question]) -> Result<QuestionSetId> {
        Ok(self.shared.write(|store| store.add_question_set(name, questions))?)
    }

    pub fn edit_question(&mut self, at: QuestionRef, question: &Question) -> Result<()> {
        self.read().games.check_question(at.set, at.row)?;
        let question = text::question(question)?;
        self.shared.write(|store| store.edit_question(at, &question))?;
        Ok(())
    }

    /// It cannot be undone. Finished rounds keep their scores, and lose the text of their questions.
    pub fn delete_question_set(&mut self, set: QuestionSetId) -> Result<()> {
        if let Some(snapshot) = self
            .read()
            .games
            .unfinished()
            .find(|snapshot| snapshot.state.quiz().is_ok_and(|it| it.question_set() == Some(set)))
        {
            return Err(Problem::QuestionSetInUse { round: snapshot.row.name.clone() }.into());
        }
        self.shared.write(|store| store.delete_question_set(set))?;
        Ok(())
    }
}

/// What [`ContestsMut::add_question_set`] would make of it.
pub fn preview_questions(pasted: &str, slice: Slice) -> Result<Page<Question>> {
    Ok(slice.of(read(pasted)?, |question| question))
}

fn read(pasted: &str) -> Result<Vec<Question>> {
    text::questions(&gyoji_import::read_questions(pasted)?)
}
