//! The club's question sets.

use gyoji_rules::quiz::{Question, QuestionRef, QuestionSetId};
use gyoji_rules::{Page, Slice};
use gyoji_store::QuestionSet;

use crate::{Club, Problem, Result, text};

impl Club {
    /// Latest first.
    pub fn question_sets(&self) -> Result<Vec<QuestionSet>> {
        Ok(self.store.question_sets()?)
    }

    /// From cells that were copied in a spreadsheet.
    pub fn add_question_set(&mut self, name: &str, pasted: &str) -> Result<QuestionSetId> {
        let id = self.store.add_question_set(&text::name(name)?, &read(pasted)?)?;
        self.note_change();
        Ok(id)
    }

    /// What `add_question_set` would make of it.
    pub fn preview_questions(pasted: &str, slice: Slice) -> Result<Page<Question>> {
        Ok(slice.of(read(pasted)?, |question| question))
    }

    pub fn questions(&self, set: QuestionSetId, slice: Slice) -> Result<Page<Question>> {
        let Page { total, rows } =
            slice.of(0..self.length_of(set)?, |row| self.store.question(QuestionRef { set, row }));
        Ok(Page {
            total,
            rows: rows.into_iter().filter_map(|row| row.transpose()).collect::<std::result::Result<_, _>>()?,
        })
    }

    pub fn edit_question(&mut self, at: QuestionRef, question: &Question) -> Result<()> {
        self.check_question(at.set, at.row)?;
        self.store.edit_question(at, &text::question(question)?)?;
        self.note_change();
        Ok(())
    }

    /// For good. Finished rounds keep their scores, and lose the text of their questions.
    pub fn delete_question_set(&mut self, set: QuestionSetId) -> Result<()> {
        if let Some(look) = self.live().find(|look| look.state.quiz().is_ok_and(|it| it.question_set() == Some(set))) {
            return Err(Problem::QuestionSetInUse { round: look.row.name.clone() }.into());
        }
        self.store.delete_question_set(set)?;
        self.note_change();
        Ok(())
    }

    pub(crate) fn question_at(&self, at: Option<QuestionRef>) -> Result<Option<Question>> {
        Ok(at.map(|at| self.store.question(at)).transpose()?.flatten())
    }

    pub(super) fn check_question(&self, set: QuestionSetId, row: u32) -> Result<()> {
        let count = self.length_of(set)?;
        if row < count { Ok(()) } else { Err(Problem::NoSuchQuestion { count }.into()) }
    }

    pub(super) fn length_of(&self, set: QuestionSetId) -> Result<u32> {
        Ok(self.store.question_set(set)?.ok_or(Problem::UnknownQuestionSet)?.length)
    }
}

fn read(pasted: &str) -> Result<Vec<Question>> {
    text::questions(&gyoji_import::read_questions(pasted)?)
}
