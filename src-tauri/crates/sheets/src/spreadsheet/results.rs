//! How a game came out.

use gyoji_rules::Currency;
use gyoji_rules::quiz::{Format, Tile};

use super::table::{Cell, Table, column};
use crate::words::Words;
use crate::{ResultRow, Results, Round};

/// The first five columns are always there. A Sit & Go adds each rating as it is shown before and after the
/// game, and a tournament adds those of what it uses.
pub(super) fn poker<'a>(
    results: &'a Results,
    currency: Currency,
    words: &'static Words,
    for_scripts: bool,
) -> Table<'a> {
    let rating_before = if for_scripts { words.rating } else { words.rating_before };
    let (floor, is_sit_and_go) = (results.floor, results.sit_and_go.is_some());
    let has_remarks = floor.is_satellite || results.rows.iter().any(|row| row.floor.remark.is_some());
    let columns = [
        column(words.place, |row: &ResultRow| row.place.map(Cell::number).into()),
        column(words.name, |row: &ResultRow| Cell::text(&row.name)),
        column(words.affiliation, |row: &ResultRow| Cell::text(&row.affiliation)),
        column(words.re_entries, |row: &ResultRow| Cell::number(row.re_entries)),
        column(words.prize, |row: &ResultRow| row.prize.map(Cell::Money).into()).only_if(!floor.has_awards),
        column(words.prize, |row: &ResultRow| {
            row.floor.award.as_ref().map(|it| Cell::text(words.floor.award(it))).into()
        })
        .only_if(floor.has_awards),
        column(rating_before, |row: &ResultRow| row.rating.map(|it| Cell::number(it.shown_before)).into())
            .only_if(is_sit_and_go),
        column(words.rating_change, |row: &ResultRow| row.rating.and_then(|it| it.change).map(Cell::number).into())
            .only_if(is_sit_and_go),
        column(words.rating_after, |row: &ResultRow| {
            row.rating.filter(|it| it.change.is_some()).map(|it| Cell::number(it.shown_after)).into()
        })
        .only_if(is_sit_and_go),
        column(words.floor.rebuys, |row: &ResultRow| Cell::number(row.floor.rebuys)).only_if(floor.has_rebuys),
        column(words.floor.add_ons, |row: &ResultRow| Cell::number(row.floor.add_ons)).only_if(floor.has_add_ons),
        column(words.floor.knockouts, |row: &ResultRow| Cell::number(row.floor.knockouts)).only_if(floor.has_bounties),
        column(words.floor.bounties, |row: &ResultRow| Cell::Money(row.floor.bounties)).only_if(floor.has_bounties),
        column(words.floor.outcome, |row: &ResultRow| Cell::text(words.floor.remark(row.floor.remark)))
            .only_if(has_remarks),
    ];
    let amounts = results.rows.iter().flat_map(|row| [row.prize.unwrap_or_default(), row.floor.bounties]);
    Table::new(words.results, &results.rows, columns).with_money(currency, amounts)
}

/// A paper has its score and tie-break in place of the answers.
pub(super) fn quiz<'a>(round: &'a Round, words: &'static Words) -> Table<'a> {
    let quiz = &words.quiz;
    let mut columns = vec![
        column(words.rank, |tile: &Tile| Cell::number(tile.rank)),
        column(words.name, |tile: &Tile| Cell::text(&tile.person.name)),
        column(words.affiliation, |tile: &Tile| Cell::text(&tile.affiliation)),
        column(quiz.qualified, |tile: &Tile| tile.qualifies.then(|| Cell::text(quiz.yes)).into()),
    ];
    if round.settings.format == Format::Paper {
        columns.extend([
            column(quiz.score, |tile: &Tile| tile.mark.map(|mark| Cell::number(mark.score)).into()),
            column(quiz.tie_break, |tile: &Tile| tile.mark.and_then(|mark| mark.tie_break).map(Cell::TieBreak).into()),
        ]);
    } else {
        columns.extend([
            column(quiz.result, |tile: &Tile| Cell::text(&tile.main_line)),
            column(quiz.points, |tile: &Tile| Cell::number(tile.points)),
            column(quiz.correct, |tile: &Tile| Cell::number(tile.correct)),
            column(quiz.wrong, |tile: &Tile| Cell::number(tile.misses)),
            column(quiz.penalty, |tile: &Tile| Cell::number(tile.penalty)),
        ]);
    }
    Table::new(words.results, &round.standings, columns)
}
