//! A level or break that was made shorter while it was on, which may have been a slip of the hand.

use serde::{Deserialize, Serialize};

use super::position::Position;
use crate::{Span, Structure};

/// Kept for as long as the period would have lasted, so that typing its length again brings it back.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shortened {
    /// Where the clock would be without the edit.
    position: Position,
    /// The row's own length before it, without any time that was added by hand.
    row_length: Span,
}

impl Shortened {
    /// `None` unless the edit shortens the period that is on.
    pub(crate) fn by_edit(position: Position, old: &Structure, new: &Structure) -> Option<Self> {
        let [row_length, new_length] = [old, new].map(|it| Position::start_of(position.period, it).length);
        (new_length < row_length).then_some(Self { position, row_length })
    }

    /// `None` once it would have ended anyway.
    pub(super) fn after(mut self, span: Span) -> Option<Self> {
        self.position.elapsed += span;
        (self.position.left() > Span::ZERO).then_some(self)
    }

    /// Where the clock is in that period at the length that it now has, if it has not ended by then.
    pub(crate) fn position_in(self, structure: &Structure) -> Option<Position> {
        let length = self.position.length - self.row_length + structure.get(self.position.period)?.length();
        (length > self.position.elapsed).then_some(Position { length, ..self.position })
    }
}
