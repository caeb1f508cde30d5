//! Everything that happened, in the desk's words.

use chrono::NaiveDateTime;
use gyoji_rules::{Currency, Story};
use serde::Serialize;
use specta::Type;

use super::table::{Cell, Table, column};
use crate::Language;
use crate::told::Teller;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RecordRow {
    /// Local.
    pub at: NaiveDateTime,
    pub kind: RecordKind,
    /// For an undo or a redo, that of the command it took back or restored.
    pub story: Story,
    /// What an undo left behind.
    pub lasting: Story,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum RecordKind {
    Standing,
    TakenBack,
    Undo,
    Redo,
}

pub(super) fn table(rows: &[RecordRow], currency: Currency, language: Language) -> Table<'_> {
    let (word, teller) = (|key| language.message(key), Teller { language, currency });
    let yes = word("exports.yes");
    let columns = [
        column(word("record.time"), |row: &RecordRow| Cell::Time(row.at)),
        column(word("record.what"), move |row: &RecordRow| Cell::text(what_happened(row, teller))),
        column(word("exports.what_followed"), move |row: &RecordRow| Cell::text(what_followed(row, teller))),
        column(word("exports.taken_back"), move |row: &RecordRow| {
            (row.kind == RecordKind::TakenBack).then(|| Cell::text(yes)).into()
        }),
    ];
    Table::new(word("desk.tab_record"), rows, columns)
}

fn what_happened(row: &RecordRow, teller: Teller) -> String {
    let headline = teller.headline(&row.story);
    match row.kind {
        RecordKind::Standing | RecordKind::TakenBack => headline,
        RecordKind::Undo => teller.language.say("record.undid", &[("headline", &headline)]),
        RecordKind::Redo => teller.language.say("record.redid", &[("headline", &headline)]),
    }
}

fn what_followed(row: &RecordRow, teller: Teller) -> String {
    match row.kind {
        RecordKind::Standing | RecordKind::TakenBack => teller.detail(&row.story),
        RecordKind::Undo | RecordKind::Redo => teller.headline(&row.lasting),
    }
}
