//! The club's players, under headings that an import recognises.

use gyoji_import::join_tags;
use gyoji_words::Words;
use gyoji_words::messages::{desk, exports};

use super::table::{Cell, Table, column};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PlayerRow {
    pub name: String,
    pub reading: String,
    pub affiliation: String,
    pub note: String,
    pub tags: Vec<String>,
    /// Their member number, given only where an import would need it to tell two people apart.
    pub number: Option<u32>,
}

pub(super) fn table<'a>(players: &'a [PlayerRow], words: &Words) -> Table<'a> {
    let columns = [
        column(desk::NAME, |row: &PlayerRow| Cell::text(&row.name)),
        column(desk::READING, |row: &PlayerRow| Cell::text(&row.reading)),
        column(desk::AFFILIATION, |row: &PlayerRow| Cell::text(&row.affiliation)),
        column(desk::NOTE, |row: &PlayerRow| Cell::text(&row.note)),
        column(desk::TAGS, |row: &PlayerRow| Cell::text(join_tags(&row.tags))),
        column(exports::MEMBER_NUMBER, |row: &PlayerRow| row.number.map(Cell::number).into())
            .only_if(players.iter().any(|row| row.number.is_some())),
    ];
    Table::new(words, desk::PLAYERS, players, columns)
}
