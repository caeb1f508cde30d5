//! A whole contest, with a row for each player of each round.

use gyoji_rules::quiz::{Status, Tile};
use gyoji_words::Words;
use gyoji_words::messages::{contest, desk, quiz, quiz_sheets, sheets};

use super::table::{Cell, Table, column};
use crate::ContestSheet;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ContestRow {
    round: String,
    is_paper: bool,
    /// Until then nobody has a place.
    is_completed: bool,
    /// Its name and its points.
    team: Option<(String, i32)>,
    tile: Tile,
}

impl ContestSheet {
    pub fn rows(&self) -> Vec<ContestRow> {
        let rows = self.rounds.iter().flat_map(|(name, ranking)| {
            let round = &ranking.round;
            round.by_place().into_iter().map(move |tile| ContestRow {
                round: name.clone(),
                is_paper: round.settings.is_paper(),
                is_completed: round.status == Status::Completed,
                team: round.team_of(&tile).map(|team| (team.name.clone(), team.points)),
                tile,
            })
        });
        rows.collect()
    }
}

pub(super) fn table<'a>(rows: &'a [ContestRow], words: &'a Words) -> Table<'a> {
    let on_buzzers = |row: &ContestRow, count: u32| (!row.is_paper).then(|| Cell::number(count)).into();
    let has_teams = rows.iter().any(|row| row.team.is_some());
    let columns = [
        column(contest::ROUND, |row: &ContestRow| Cell::text(&row.round)),
        column(quiz::PLACE, |row: &ContestRow| row.is_completed.then(|| Cell::number(row.tile.place_or_rank())).into()),
        column(sheets::NAME, |row: &ContestRow| Cell::text(&row.tile.person.name)),
        column(desk::AFFILIATION, |row: &ContestRow| Cell::text(&row.tile.affiliation)),
        column(quiz::TEAM, |row: &ContestRow| row.team.as_ref().map(|(name, _)| Cell::text(name)).into())
            .only_if(has_teams),
        column(quiz_sheets::TEAM_POINTS, |row: &ContestRow| row.team.as_ref().map(|&(_, it)| Cell::number(it)).into())
            .only_if(has_teams),
        column(quiz_sheets::PAPER_RANK, |row: &ContestRow| row.tile.paper_rank.map(Cell::number).into()),
        column(contest::QUALIFIED, |row: &ContestRow| {
            row.tile.qualifies.then(|| Cell::text(words.say(quiz_sheets::YES))).into()
        }),
        column(quiz_sheets::POINTS, |ContestRow { is_paper, tile, .. }| {
            if *is_paper { tile.mark.map(|mark| Cell::number(mark.score)).into() } else { Cell::number(tile.points) }
        }),
        column(quiz::CORRECT, move |row: &ContestRow| on_buzzers(row, row.tile.correct)),
        column(quiz::WRONG, move |row: &ContestRow| on_buzzers(row, row.tile.misses)),
        column(quiz::SETS, move |row: &ContestRow| on_buzzers(row, row.tile.sets_won))
            .only_if(rows.iter().any(|row| row.tile.sets_won > 0)),
        column(quiz::TIE_BREAK, |row: &ContestRow| {
            row.tile.mark.and_then(|mark| mark.tie_break).map(Cell::TieBreak).into()
        }),
    ];
    Table::new(words, desk::SHEET_CONTEST, rows, columns)
}
