//! How a game came out.

use gyoji_rules::Currency;
use gyoji_rules::quiz::Tile;
use gyoji_words::Words;
use gyoji_words::messages::{cash, contest, desk, quiz, quiz_sheets, sheets, sng};

use super::table::{Cell, Table, column};
use crate::{ResultRow, Results, Round, wording};

/// The first five columns are always there. A Sit & Go adds each rating as it is shown before and after the
/// game, and a tournament adds a column for each extra that it uses, such as rebuys.
pub(super) fn poker<'a>(results: &'a Results, currency: Currency, words: &'a Words, for_scripts: bool) -> Table<'a> {
    let rating_before = if for_scripts { sng::RATING } else { sheets::RATING_BEFORE };
    let (extras, is_sit_and_go) = (results.extras, results.sit_and_go.is_some());
    let has_remarks = extras.is_satellite || results.rows.iter().any(|row| row.extras.remark.is_some());
    let amounts = results.rows.iter().flat_map(|row| [row.prize.unwrap_or_default(), row.extras.bounties]);
    let money = words.figures.money_format(currency, amounts);
    let columns = [
        column(desk::PLACE, |row: &ResultRow| row.place.map(Cell::number).into()),
        column(sheets::NAME, |row: &ResultRow| Cell::text(&row.name)),
        column(desk::AFFILIATION, |row: &ResultRow| Cell::text(&row.affiliation)),
        column(desk::REENTRIES, |row: &ResultRow| Cell::number(row.re_entries)),
        column(desk::PRIZE, move |row: &ResultRow| row.prize.map(|prize| Cell::Money(prize, money)).into())
            .only_if(!extras.has_awards),
        column(desk::PRIZE, |row: &ResultRow| {
            row.extras.award.as_ref().map(|it| Cell::text(wording::award(words, it))).into()
        })
        .only_if(extras.has_awards),
        column(rating_before, |row: &ResultRow| row.rating.map(|it| Cell::number(it.shown_before)).into())
            .only_if(is_sit_and_go),
        column(sheets::RATING_CHANGE, |row: &ResultRow| row.rating.and_then(|it| it.change).map(Cell::number).into())
            .only_if(is_sit_and_go),
        column(sheets::RATING_AFTER, |row: &ResultRow| {
            row.rating.filter(|it| it.change.is_some()).map(|it| Cell::number(it.shown_after)).into()
        })
        .only_if(is_sit_and_go),
        column(cash::REBUYS, |row: &ResultRow| Cell::number(row.extras.rebuys)).only_if(extras.has_rebuys),
        column(cash::ADD_ONS, |row: &ResultRow| Cell::number(row.extras.add_ons)).only_if(extras.has_add_ons),
        column(sheets::KNOCKOUTS, |row: &ResultRow| Cell::number(row.extras.knockouts)).only_if(extras.has_knockouts),
        column(cash::BOUNTIES, move |row: &ResultRow| Cell::Money(row.extras.bounties, money))
            .only_if(extras.has_bounties),
        column(sheets::OUTCOME, |row: &ResultRow| wording::remark(words, row).map(Cell::text).into())
            .only_if(has_remarks),
    ];
    Table::new(words, desk::SHEET_RESULTS, &results.rows, columns)
}

/// A paper has its score and tie-break in place of the answers.
pub(super) fn quiz<'a>(round: &'a Round, words: &'a Words) -> Table<'a> {
    let mut columns = vec![
        column(sng::RANK, |tile: &Tile| Cell::number(tile.rank)),
        column(sheets::NAME, |tile: &Tile| Cell::text(&tile.person.name)),
        column(desk::AFFILIATION, |tile: &Tile| Cell::text(&tile.affiliation)),
        column(contest::QUALIFIED, |tile: &Tile| {
            tile.qualifies.then(|| Cell::text(words.say(quiz_sheets::YES))).into()
        }),
    ];
    if round.settings.is_paper() {
        columns.extend([
            column(quiz::SCORE, |tile: &Tile| tile.mark.map(|mark| Cell::number(mark.score)).into()),
            column(quiz::TIE_BREAK, |tile: &Tile| tile.mark.and_then(|mark| mark.tie_break).map(Cell::TieBreak).into()),
        ]);
        let more =
            [quiz::TIE_BREAK_2, quiz::TIE_BREAK_3].into_iter().enumerate().take(round.settings.more_tie_breaks.len());
        columns.extend(more.map(|(index, heading)| {
            column(heading, move |tile: &Tile| {
                tile.mark.and_then(|mark| mark.more_tie_breaks[index]).map(Cell::TieBreak).into()
            })
        }));
    } else {
        columns.extend([
            column(quiz_sheets::RESULT, |tile: &Tile| Cell::text(&tile.main_line)),
            column(quiz_sheets::POINTS, |tile: &Tile| Cell::number(tile.points)),
            column(quiz::CORRECT, |tile: &Tile| Cell::number(tile.correct)),
            column(quiz::WRONG, |tile: &Tile| Cell::number(tile.misses)),
            column(quiz_sheets::PENALTY, |tile: &Tile| Cell::number(tile.penalty)),
            column(quiz::SETS, |tile: &Tile| Cell::number(tile.sets_won)).only_if(round.has_taken_sets()),
            column(quiz::TEAM, |tile: &Tile| round.team_of(tile).map(|team| Cell::text(&team.name)).into())
                .only_if(!round.teams.is_empty()),
            column(quiz_sheets::TEAM_POINTS, |tile: &Tile| {
                round.team_of(tile).map(|team| Cell::number(team.points)).into()
            })
            .only_if(!round.teams.is_empty()),
        ]);
    }
    Table::new(words, desk::SHEET_RESULTS, &round.standings, columns)
}
