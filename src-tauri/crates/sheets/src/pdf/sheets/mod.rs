//! The layout of each kind of sheet.

mod cash;
mod evening;
mod leaderboard;
mod parts;
mod prizes;
mod quiz;
mod results;
mod season;
mod seating_by_name;
mod seating_by_table;
mod sit_and_go_results;
mod sit_and_go_structure;
mod structure;
mod terms;

use gyoji_rules::Currency;

use super::pages::Pages;
use crate::Sheet;
use crate::words::Words;

pub(super) fn title(sheet: &Sheet, words: &Words) -> &'static str {
    match sheet {
        Sheet::Results(_) | Sheet::Ranking(_) => words.results,
        Sheet::SeatingByName(_) => words.seating_by_name,
        Sheet::SeatingByTable(_) => words.seating_by_table,
        Sheet::Structure(_) | Sheet::SitAndGoStructure(_) => words.structure,
        Sheet::Cash(_) => words.floor.cash_sheet,
        Sheet::Leaderboard(_) => words.leaderboard,
        Sheet::Season(_) => words.season.standings,
        Sheet::Evening(_) => words.evening,
        Sheet::ScoreSheet(_) => words.quiz.score_sheet,
    }
}

pub(super) fn lay_out(pages: &mut Pages, sheet: &Sheet, currency: Currency, words: &Words) {
    match sheet {
        Sheet::Results(results) => match results.sit_and_go {
            Some(game) => sit_and_go_results::lay_out(pages, results, game, currency, words),
            None => results::lay_out(pages, results, currency, words),
        },
        Sheet::SeatingByName(seats) => seating_by_name::lay_out(pages, seats, words),
        Sheet::SeatingByTable(seats) => seating_by_table::lay_out(pages, seats, words),
        Sheet::Structure(structure) => structure::lay_out(pages, structure, currency, words),
        Sheet::SitAndGoStructure(structure) => sit_and_go_structure::lay_out(pages, structure, currency, words),
        Sheet::Cash(cash) => cash::lay_out(pages, cash, currency, words),
        Sheet::Leaderboard(ranks) => leaderboard::lay_out(pages, ranks, words),
        Sheet::Season(season) => season::lay_out(pages, season, words),
        Sheet::Evening(evening) => evening::lay_out(pages, evening, currency, words),
        Sheet::Ranking(ranking) => quiz::ranking::lay_out(pages, ranking, words),
        Sheet::ScoreSheet(sheet) => quiz::score_sheet::lay_out(pages, sheet, words),
    }
}
