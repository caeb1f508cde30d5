//! What many games add up to.

use super::table::{Cell, Table, column};
use crate::words::Words;
use crate::{LeaderboardRow, SeasonSheetRow};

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

pub(super) fn season<'a>(rows: &'a [SeasonSheetRow], words: &Words) -> Table<'a> {
    let season = &words.season;
    let columns = [
        column(words.rank, |row: &SeasonSheetRow| Cell::number(row.standing.rank)),
        column(words.name, |row: &SeasonSheetRow| Cell::text(&row.name)),
        column(season.points, |row: &SeasonSheetRow| Cell::Hundredths(row.standing.points.0)),
        column(words.games, |row: &SeasonSheetRow| Cell::number(row.standing.games)),
        column(words.wins, |row: &SeasonSheetRow| Cell::number(row.standing.wins)),
        column(season.movement, |row: &SeasonSheetRow| row.standing.movement.map(Cell::number).into()),
        column(season.latest, |row: &SeasonSheetRow| row.latest.map(|it| Cell::Hundredths(it.points.0)).into()),
    ];
    Table::new(season.standings, rows, columns)
}
