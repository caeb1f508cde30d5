//! What the scorer entered.

use serde::Serialize;
use specta::Type;

use crate::quiz::play::Logged;
use crate::quiz::story::change_by_hand;
use crate::quiz::{Answer, Bar, EntryKind, PlayerState, QuestionRef, Quiz};
use crate::{Instant, Names, Person};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct EntryView {
    /// From 1. A question has several entries where a miss leaves it open.
    pub number: u32,
    pub kind: EntryKind,
    /// For an entry that answers none, the one before it.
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
    Correct {
        player: Person,
    },
    Wrong {
        player: Person,
    },
    Through,
    Written {
        buzzer: Option<Person>,
        correct: Vec<Person>,
    },
    /// `change` is both numbers in the board's notation.
    Adjusted {
        player: Person,
        points: i32,
        crosses: i32,
        change: String,
    },
    Declared {
        player: Person,
        state: PlayerState,
    },
    Panel {
        panel: u32,
    },
    SetEnded,
    SetBegun,
}

impl Quiz {
    /// Oldest first.
    pub fn entries(&self, names: &dyn Names) -> impl DoubleEndedIterator<Item = EntryView> + ExactSizeIterator {
        self.log.iter().map(|logged| logged.view(names))
    }
}

impl Logged {
    pub(super) fn view(&self, names: &dyn Names) -> EntryView {
        let Self { number, kind, question, row, at, is_amended, is_sudden_death, void, .. } = *self;
        let answer = self.answer.as_ref().map(|answer| match *answer {
            Answer::Correct { player } => AnswerView::Correct { player: names.person(player) },
            Answer::Wrong { player } => AnswerView::Wrong { player: names.person(player) },
            Answer::Through => AnswerView::Through,
            Answer::Written { buzzer, ref correct } => AnswerView::Written {
                buzzer: buzzer.map(|id| names.person(id)),
                correct: correct.iter().map(|&id| names.person(id)).collect(),
            },
            Answer::Adjusted { player, points, crosses } => AnswerView::Adjusted {
                player: names.person(player),
                points,
                crosses,
                change: change_by_hand(points, crosses),
            },
            Answer::Declared { player, state } => AnswerView::Declared { player: names.person(player), state },
            Answer::Panel { panel } => AnswerView::Panel { panel },
            Answer::SetEnded => AnswerView::SetEnded,
            Answer::SetBegun => AnswerView::SetBegun,
        });
        EntryView { number, kind, question, row, answer, at, is_amended, is_sudden_death, void }
    }
}
