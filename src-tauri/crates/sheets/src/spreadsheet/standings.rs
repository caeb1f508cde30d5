//! The leaderboard, and a season's standings.

use gyoji_rules::season::PointsFormula;
use gyoji_words::Words;
use gyoji_words::messages::{league, seasons, sheets, sng};

use super::table::{Cell, Table, column};
use crate::{LeaderboardRow, SeasonSheet, SeasonSheetRow, wording};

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

/// The first seven columns are always there. A season with knockouts, adjustments or its own formula has three more.
pub(super) fn season<'a>(season: &'a SeasonSheet, words: &'a Words) -> Table<'a> {
    let rows = &season.rows;
    let is_league = season.rule.formula == PointsFormula::Custom
        || !season.adjustments.is_empty()
        || rows.iter().any(|row| row.standing.knockouts > 0);
    let winnings = |row: &SeasonSheetRow| match row.winnings[..] {
        [(amount, currency)] => Cell::Money(amount, words.figures.money_format(currency, [amount])),
        _ => Cell::text(wording::amounts(words, &row.winnings)),
    };
    let columns = [
        column(sng::RANK, |row: &SeasonSheetRow| Cell::number(row.standing.rank)),
        column(sheets::NAME, |row: &SeasonSheetRow| Cell::text(&row.name)),
        column(seasons::POINTS, |row: &SeasonSheetRow| Cell::Hundredths(row.standing.points.0)),
        column(sng::GAMES, |row: &SeasonSheetRow| Cell::number(row.standing.games)),
        column(sheets::WINS, |row: &SeasonSheetRow| Cell::number(row.standing.wins)),
        column(seasons::MOVEMENT, |row: &SeasonSheetRow| row.standing.movement.map(Cell::number).into()),
        column(sheets::LAST_GAME, |row: &SeasonSheetRow| row.latest.map(|it| Cell::Hundredths(it.points.0)).into()),
        column(sheets::KNOCKOUTS, |row: &SeasonSheetRow| Cell::number(row.standing.knockouts)).only_if(is_league),
        column(league::WINNINGS, winnings).only_if(is_league),
        column(league::ADJUSTMENTS, |row: &SeasonSheetRow| Cell::Hundredths(row.standing.adjusted_by.0))
            .only_if(is_league),
    ];
    Table::new(words, sheets::STANDINGS, rows, columns)
}
