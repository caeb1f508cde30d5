//! The club's list, under headings that an import knows.

use gyoji_import::join_tags;

use super::table::{Cell, Table, column};
use crate::Language;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PlayerRow {
    pub name: String,
    pub reading: String,
    pub affiliation: String,
    pub note: String,
    pub tags: Vec<String>,
    /// Only where an import would need it to tell who they are.
    pub number: Option<u32>,
}

pub(super) fn table(players: &[PlayerRow], language: Language) -> Table<'_> {
    let columns = [
        column(language.message("desk.name"), |row: &PlayerRow| Cell::text(&row.name)),
        column(language.message("desk.reading"), |row: &PlayerRow| Cell::text(&row.reading)),
        column(language.message("desk.affiliation"), |row: &PlayerRow| Cell::text(&row.affiliation)),
        column(language.message("desk.note"), |row: &PlayerRow| Cell::text(&row.note)),
        column(language.message("desk.tags"), |row: &PlayerRow| Cell::text(join_tags(&row.tags))),
        column(language.message("exports.member_number"), |row: &PlayerRow| row.number.map(Cell::number).into())
            .only_if(players.iter().any(|row| row.number.is_some())),
    ];
    Table::new(language.message("desk.players"), players, columns)
}
