//! The club's list, under headings that an import knows.

use super::table::{Cell, Table, column};
use crate::Language;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PlayerRow {
    pub name: String,
    pub reading: String,
    pub affiliation: String,
    pub note: String,
    pub tags: Vec<String>,
}

pub(super) fn table(players: &[PlayerRow], language: Language) -> Table<'_> {
    let columns = [
        column(language.message("desk.name"), |row: &PlayerRow| Cell::text(&row.name)),
        column(language.message("desk.reading"), |row: &PlayerRow| Cell::text(&row.reading)),
        column(language.message("desk.affiliation"), |row: &PlayerRow| Cell::text(&row.affiliation)),
        column(language.message("desk.note"), |row: &PlayerRow| Cell::text(&row.note)),
        column(language.message("desk.tags"), |row: &PlayerRow| Cell::text(row.tags.join(", "))),
    ];
    Table::new(language.message("desk.players"), players, columns)
}
