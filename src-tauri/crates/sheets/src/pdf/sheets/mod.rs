//! The layout of each kind of sheet.

mod parts;
mod results;
mod seating_by_name;
mod seating_by_table;
mod structure;

use gyoji_rules::Currency;

use super::pages::Pages;
use crate::Sheet;
use crate::words::Words;

pub(super) fn title(sheet: &Sheet, words: &Words) -> &'static str {
    match sheet {
        Sheet::Results(_) => words.results,
        Sheet::SeatingByName(_) => words.seating_by_name,
        Sheet::SeatingByTable(_) => words.seating_by_table,
        Sheet::Structure(_) => words.structure,
    }
}

pub(super) fn lay_out(pages: &mut Pages, sheet: &Sheet, currency: Currency, words: &Words) {
    match sheet {
        Sheet::Results(results) => results::lay_out(pages, results, currency, words),
        Sheet::SeatingByName(seats) => seating_by_name::lay_out(pages, seats, words),
        Sheet::SeatingByTable(seats) => seating_by_table::lay_out(pages, seats, words),
        Sheet::Structure(structure) => structure::lay_out(pages, structure, currency, words),
    }
}
