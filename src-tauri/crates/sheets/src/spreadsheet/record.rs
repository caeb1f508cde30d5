//! Everything that happened, in the desk's words.

use chrono::NaiveDateTime;
use gyoji_rules::Currency;
use gyoji_words::messages::{desk, exports, record};
use gyoji_words::{StoryFacts, Words};
use serde::Serialize;
use specta::Type;

use super::table::{Cell, Table, column};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RecordRow {
    /// Local time.
    pub at: NaiveDateTime,
    pub kind: RecordKind,
    /// What happened. For an undo or a redo, it is the story of the command that was undone or redone.
    pub story: StoryFacts,
    /// What happened as a result of an undo, and stays in effect.
    pub lasting: StoryFacts,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum RecordKind {
    Standing,
    TakenBack,
    Undo,
    Redo,
}

pub(super) fn table<'a>(rows: &'a [RecordRow], currency: Currency, words: &'a Words) -> Table<'a> {
    let columns = [
        column(record::TIME, |row: &RecordRow| Cell::Time(row.at)),
        column(record::WHAT, move |row: &RecordRow| Cell::text(what_happened(row, currency, words))),
        column(exports::WHAT_FOLLOWED, move |row: &RecordRow| Cell::text(what_followed(row, currency, words))),
        column(exports::TAKEN_BACK, |row: &RecordRow| {
            (row.kind == RecordKind::TakenBack).then(|| Cell::text(words.say(exports::YES))).into()
        }),
    ];
    Table::new(words, desk::TAB_RECORD, rows, columns)
}

fn what_happened(row: &RecordRow, currency: Currency, words: &Words) -> String {
    let headline = words.headline(&row.story, currency);
    match row.kind {
        RecordKind::Standing | RecordKind::TakenBack => headline,
        RecordKind::Undo => words.say(record::Undid { headline: &headline }),
        RecordKind::Redo => words.say(record::Redid { headline: &headline }),
    }
}

fn what_followed(row: &RecordRow, currency: Currency, words: &Words) -> String {
    match row.kind {
        RecordKind::Standing | RecordKind::TakenBack => words.consequences(&row.story, currency),
        RecordKind::Undo | RecordKind::Redo => words.headline(&row.lasting, currency),
    }
}
