//! What the scorer entered.

use serde::Serialize;
use specta::Type;

use crate::quiz::scoring::Logged;
use crate::quiz::{Answer, Bar, QuestionRef, Quiz};
use crate::{Instant, Names, Person};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct EntryView {
    /// From 1. A question has several entries where a miss leaves it open.
    pub number: u32,
    pub question: u32,
    pub row: Option<QuestionRef>,
    /// `None` once it is removed.
    pub answer: Option<AnswerView>,
    /// When it was entered, or last changed.
    pub at: Instant,
    pub is_amended: bool,
    pub is_sudden_death: bool,
    /// Why it does not count, after a correction.
    pub void: Option<Bar>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "verdict", rename_all = "snake_case")]
pub enum AnswerView {
    Correct { player: Person },
    Wrong { player: Person },
    Through,
}

impl Quiz {
    /// Oldest first.
    pub fn entries(&self, names: &dyn Names) -> impl DoubleEndedIterator<Item = EntryView> + ExactSizeIterator {
        self.log.iter().map(|logged| logged.view(names))
    }
}

impl Logged {
    pub(super) fn view(&self, names: &dyn Names) -> EntryView {
        let Self { number, question, row, at, is_amended, is_sudden_death, void, .. } = *self;
        let answer = self.answer.map(|answer| match answer {
            Answer::Correct { player } => AnswerView::Correct { player: names.person(player) },
            Answer::Wrong { player } => AnswerView::Wrong { player: names.person(player) },
            Answer::Through => AnswerView::Through,
        });
        EntryView { number, question, row, answer, at, is_amended, is_sudden_death, void }
    }
}
