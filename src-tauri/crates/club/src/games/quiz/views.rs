//! The summaries of a round that windows are pushed.

use gyoji_rules::quiz::{Board, Question, QuizDesk};
use gyoji_rules::{Game, Inspect, Span, Story};
use gyoji_store::{Author, GameId, QuestionSet};
use serde::Serialize;
use specta::Type;

use crate::Result;
use crate::games::authors::ViewMoment;
use crate::games::sheet_kinds::{SheetKind, quiz_sheets};
use crate::games::snapshot::GameSnapshot;
use crate::games::{FieldChange, Games};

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
    /// Who gave the step that an undo would take back, unless it was the main computer.
    pub undo_author: Option<Author>,
    pub moment: ViewMoment,
    /// Time that ran while the app was closed or asleep, and can be given back.
    pub gap: Option<Span>,
    pub reading: Option<Reading>,
    /// As the room sees it.
    pub question_just_over: Option<Question>,
    /// The name of a round that may still ask that question, so that the room is not shown it.
    pub question_held_for: Option<String>,
    pub field_change: Option<FieldChange>,
    pub sheets: Vec<SheetKind>,
}

/// Where a round is in its question set.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Reading {
    pub set: QuestionSet,
    /// The one on the desk, or else the one that it would be handed. From 0.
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

/// The question that a round last settled: either the room sees it, or it is held back for another round.
#[derive(Default)]
struct JustOver {
    question: Option<Question>,
    held_for: Option<String>,
}

impl Games<'_> {
    pub fn quiz_view(&self, id: GameId) -> Result<QuizView> {
        let snapshot = self.snapshot(id)?;
        let JustOver { question, held_for } = self.just_over(&snapshot)?;
        let (undo, redo) = snapshot.undo_and_redo();
        let (desk, contest) =
            (snapshot.state.quiz()?.desk_view(&snapshot, snapshot.now), self.contest_name(snapshot.row));
        Ok(QuizView {
            id,
            name: snapshot.row.name.clone(),
            ahead: snapshot.open.ahead,
            sheets: quiz_sheets(&desk.board, contest.is_some()),
            contest,
            desk,
            undo,
            redo,
            undo_author: snapshot.undo_author(),
            moment: snapshot.view_moment(),
            gap: snapshot.open.gap(),
            reading: self.reading(&snapshot)?,
            question_just_over: question,
            question_held_for: held_for,
            field_change: self.field_change(&snapshot),
        })
    }

    pub fn quiz_pane(&self, id: GameId) -> Result<QuizPane> {
        let snapshot = self.snapshot(id)?;
        let quiz = snapshot.state.quiz()?;
        Ok(QuizPane {
            id,
            name: snapshot.row.name.clone(),
            ahead: snapshot.open.ahead,
            contest: self.contest_name(snapshot.row),
            board: quiz.room_view(&snapshot, snapshot.now),
            question_just_over: self.just_over(&snapshot)?.question,
        })
    }

    fn just_over(&self, snapshot: &GameSnapshot) -> Result<JustOver> {
        let quiz = snapshot.state.quiz()?;
        let Some(row) = quiz.row_just_over().filter(|&row| quiz.shows_to_room(row)) else {
            return Ok(JustOver::default());
        };
        Ok(match self.askers(snapshot)?.of(row) {
            Some(round) => JustOver { question: None, held_for: Some(round.into()) },
            None => JustOver { question: self.store().question(row)?.map(Question::for_the_room), held_for: None },
        })
    }

    fn reading(&self, snapshot: &GameSnapshot) -> Result<Option<Reading>> {
        let Some(at) = snapshot.state.quiz()?.row_to_read(&self.other_rounds(snapshot)?) else { return Ok(None) };
        let question = self.store().question(at)?;
        Ok(self.store().question_set(at.set)?.map(|set| Reading { set, row: at.row, question }))
    }
}
