//! The summaries of a round that windows are pushed.

use gyoji_rules::quiz::{Board, Question, QuestionRef, QuizDesk};
use gyoji_rules::{Span, Story};
use gyoji_store::{GameId, QuestionSet};
use serde::Serialize;
use specta::Type;

use super::FieldChange;
use crate::games::Look;
use crate::{Club, Result};

/// For the desk.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct QuizView {
    pub id: GameId,
    pub name: String,
    /// Add this to the club's time to read the game's.
    pub ahead: Span,
    pub contest: Option<String>,
    pub desk: QuizDesk,
    pub undo: Option<Story>,
    pub redo: Option<Story>,
    /// Time that ran while the app was closed or asleep, and can be given back.
    pub gap: Option<Span>,
    pub reading: Option<Reading>,
    /// As the room sees it.
    pub question_just_over: Option<Question>,
    pub field_change: Option<FieldChange>,
}

/// Where a round is in its question set.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Reading {
    pub set: QuestionSet,
    /// From 0.
    pub row: u32,
    /// `None` when the set has run out.
    pub question: Option<Question>,
}

/// For a projector. It holds no question that is still to come.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct QuizPane {
    pub id: GameId,
    pub name: String,
    /// Add this to the club's time to read the game's.
    pub ahead: Span,
    pub contest: Option<String>,
    pub board: Board,
    pub question_just_over: Option<Question>,
}

impl Club {
    pub fn quiz_view(&mut self, id: GameId) -> Result<QuizView> {
        self.load_contest_of(id)?;
        let look = self.look_at_open(id)?;
        let (undo, redo) = look.undo_and_redo();
        Ok(QuizView {
            id,
            name: look.row.name.clone(),
            ahead: look.game.ahead,
            contest: self.contest_name(look.row),
            desk: look.state.quiz()?.desk_view(&look, look.now),
            undo,
            redo,
            gap: look.game.gap(),
            reading: self.reading(&look)?,
            question_just_over: self.question_at(look.state.quiz()?.row_for_room())?,
            field_change: self.field_change(&look).map(|change| change.named(&look)),
        })
    }

    pub fn quiz_pane(&mut self, id: GameId) -> Result<QuizPane> {
        self.load(id)?;
        let look = self.look_at_open(id)?;
        let quiz = look.state.quiz()?;
        Ok(QuizPane {
            id,
            name: look.row.name.clone(),
            ahead: look.game.ahead,
            contest: self.contest_name(look.row),
            board: quiz.board(&look, look.now),
            question_just_over: self.question_at(quiz.row_for_room())?,
        })
    }

    fn reading(&self, look: &Look) -> Result<Option<Reading>> {
        let quiz = look.state.quiz()?;
        let set = quiz.set_to_read(self.groups_set(look));
        let Some(set) = set.map(|set| self.store.question_set(set)).transpose()?.flatten() else {
            return Ok(None);
        };
        let row = quiz.current_row().map(|at| at.row).or_else(|| self.unread_rows(look).remove(&set.id)).unwrap_or(0);
        Ok(Some(Reading { question: self.store.question(QuestionRef { set: set.id, row })?, set, row }))
    }
}
