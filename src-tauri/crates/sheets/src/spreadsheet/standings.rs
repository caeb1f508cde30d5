//! The leaderboard, and a season's standings.

use gyoji_words::Words;
use gyoji_words::messages::{seasons, sheets, sng};

use super::table::{Cell, Table, column};
use crate::{LeaderboardRow, SeasonSheetRow};

pub(super) fn leaderboard<'a>(rows: &'a [LeaderboardRow], words: &Words) -> Table<'a> {
    let columns = [
        column(sng::RANK, |row: &LeaderboardRow| Cell::number(row.rank)),
        column(sheets::NAME, |row: &LeaderboardRow| Cell::text(&row.name)),
        column(sng::RATING, |row: &LeaderboardRow| Cell::number(row.rating)),
        column(sng::GAMES, |row: &LeaderboardRow| Cell::number(row.games)),
        column(sheets::WINS, |row: &LeaderboardRow| Cell::number(row.wins)),
    ];
    Table::new(words, sng::LEADERBOARD, rows, columns)
}

pub(super) fn season<'a>(rows: &'a [SeasonSheetRow], words: &Words) -> Table<'a> {
    let columns = [
        column(sng::RANK, |row: &SeasonSheetRow| Cell::number(row.standing.rank)),
        column(sheets::NAME, |row: &SeasonSheetRow| Cell::text(&row.name)),
        column(seasons::POINTS, |row: &SeasonSheetRow| Cell::Hundredths(row.standing.points.0)),
        column(sng::GAMES, |row: &SeasonSheetRow| Cell::number(row.standing.games)),
        column(sheets::WINS, |row: &SeasonSheetRow| Cell::number(row.standing.wins)),
        column(seasons::MOVEMENT, |row: &SeasonSheetRow| row.standing.movement.map(Cell::number).into()),
        column(sheets::LAST_GAME, |row: &SeasonSheetRow| row.latest.map(|it| Cell::Hundredths(it.points.0)).into()),
    ];
    Table::new(words, sheets::STANDINGS, rows, columns)
}
