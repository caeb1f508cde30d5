//! Where a round is in its question set, and which rows it has used.

use std::collections::BTreeSet;

use super::{QuestionRef, QuestionSetId};

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub(super) struct Reading {
    pub(super) set: Option<QuestionSetId>,
    /// Whether a set was ever chosen or put away here.
    pub(super) has_chosen: bool,
    /// The row on the desk, or where to look for the next one. `None` until the start, unless a row was chosen.
    pub(super) row: Option<u32>,
    /// Whether the contest has handed `row` to this round.
    pub(super) is_on_desk: bool,
    pub(super) just_over: Option<QuestionRef>,
    /// Rounds that begin on the same row share their rows.
    pub(super) first_row: Option<QuestionRef>,
    pub(super) has_stopped_sharing: bool,
    /// The organiser went back to a used row, so the rows before this one may be read again.
    pub(super) repeats_before: u32,
}

/// These grow with the record, so they are kept apart from [`Reading`], which every answer copies.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub(super) struct UsedRows {
    /// Answered, skipped or cut off.
    pub(super) asked: BTreeSet<QuestionRef>,
    /// Every row that has been on the desk. An undo takes none back, since the reader may have read it out.
    pub(super) handed: BTreeSet<QuestionRef>,
}

impl Reading {
    pub(super) fn position(&self) -> Option<QuestionRef> {
        Some(QuestionRef { set: self.set?, row: self.row? })
    }

    pub(super) fn on_desk(&self) -> Option<QuestionRef> {
        self.position().filter(|_| self.is_on_desk)
    }

    /// Until a round has asked something, a choice also decides where it begins.
    pub(super) fn after_choosing(self, set: Option<QuestionSetId>, row: Option<u32>, used: &UsedRows) -> Self {
        let chosen = Self { set, row, has_chosen: true, is_on_desk: false, repeats_before: 0, ..self };
        if used.asked.is_empty() { Self { first_row: chosen.position(), ..chosen } } else { chosen }
    }

    pub(super) fn move_on(&mut self) {
        (self.row, self.is_on_desk) = (self.position().map(|at| at.next().row), false);
    }

    pub(super) fn may_share(&self) -> bool {
        self.first_row.is_some() && !self.has_stopped_sharing
    }

    pub(super) fn shares_with(&self, other: &Self) -> bool {
        self.may_share() && self.first_row == other.first_row
    }

    /// Projectors show the rows that a round has passed, so it must never go back to them.
    pub(super) fn keep_to_unused_rows(&mut self) {
        (self.has_stopped_sharing, self.repeats_before) = (true, 0);
    }
}

/// The row after the furthest of a set, or 0.
pub(super) fn end_of(rows: &BTreeSet<QuestionRef>, set: QuestionSetId) -> u32 {
    let whole_set = QuestionRef { set, row: 0 }..=QuestionRef { set, row: u32::MAX };
    rows.range(whole_set).next_back().map_or(0, |last| last.next().row)
}
