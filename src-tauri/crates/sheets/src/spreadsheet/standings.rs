//! What many games add up to.

use super::table::{Cell, Table, column};
use crate::LeaderboardRow;
use crate::words::Words;

pub(super) fn leaderboard<'a>(rows: &'a [LeaderboardRow], words: &Words) -> Table<'a> {
    let columns = [
        column(words.rank, |row: &LeaderboardRow| Cell::number(row.rank)),
        column(words.name, |row: &LeaderboardRow| Cell::text(&row.name)),
        column(words.rating, |row: &LeaderboardRow| Cell::number(row.rating)),
        column(words.games, |row: &LeaderboardRow| Cell::number(row.games)),
        column(words.wins, |row: &LeaderboardRow| Cell::number(row.wins)),
    ];
    Table::new(words.leaderboard, rows, columns)
}
