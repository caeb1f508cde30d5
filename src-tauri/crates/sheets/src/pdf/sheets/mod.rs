//! The layout of each kind of sheet.

mod cash;
mod evening;
mod handouts;
mod leaderboard;
mod parts;
mod prize_list;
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

use self::handouts::{certificates, receipts, seat_cards};
use self::parts::nothing_to_list;
use super::block::Block;
use super::frame::Frame;
use crate::Sheet;
use crate::words::Words;

pub(super) fn title(sheet: &Sheet, words: &Words) -> &'static str {
    match sheet {
        Sheet::Results(_) | Sheet::Ranking(_) => words.results,
        Sheet::SeatingByName(_) => words.seating_by_name,
        Sheet::SeatingByTable(_) => words.seating_by_table,
        Sheet::SeatCards(_) => words.handouts.seat_cards,
        Sheet::Receipts(_) => words.handouts.receipts,
        Sheet::PrizeList(_) => words.handouts.prize_list,
        Sheet::Certificates(_) => words.handouts.certificates,
        Sheet::Structure(_) | Sheet::SitAndGoStructure(_) => words.structure,
        Sheet::Cash(_) => words.floor.cash_sheet,
        Sheet::Leaderboard(_) => words.leaderboard,
        Sheet::Season(_) => words.season.standings,
        Sheet::Evening(_) => words.evening,
        Sheet::ScoreSheet(_) => words.quiz.score_sheet,
    }
}

/// Handouts fill their own paper, unless there are none and the frame has to say so.
pub(super) fn lay_out(frame: &Frame, sheet: &Sheet) -> Vec<Block> {
    let (mut framed, currency, words) = (frame.blank_pages(), frame.heading.currency, frame.words);
    let (width, pages) = (framed.width(), &mut framed);
    match sheet {
        Sheet::Results(results) => match results.sit_and_go {
            Some(game) => sit_and_go_results::lay_out(pages, results, game, currency, words),
            None => results::lay_out(pages, results, currency, words),
        },
        Sheet::SeatingByName(seats) => seating_by_name::lay_out(pages, seats, words),
        Sheet::SeatingByTable(seats) => seating_by_table::lay_out(pages, seats, words),
        Sheet::SeatCards(seating) if seating.seats.is_empty() => pages.push(nothing_to_list(words.no_seats, width)),
        Sheet::SeatCards(seating) => return seat_cards::pages(frame, seating),
        Sheet::Receipts(all) if all.is_empty() => pages.push(nothing_to_list(words.no_results, width)),
        Sheet::Receipts(all) => return receipts::pages(frame, all),
        Sheet::Certificates(all) if all.is_empty() => pages.push(nothing_to_list(words.handouts.no_winners, width)),
        Sheet::Certificates(all) => return all.iter().map(|each| certificates::page(frame, each)).collect(),
        Sheet::PrizeList(results) => prize_list::lay_out(pages, results, currency, words),
        Sheet::Structure(structure) => structure::lay_out(pages, structure, currency, words),
        Sheet::SitAndGoStructure(structure) => sit_and_go_structure::lay_out(pages, structure, currency, words),
        Sheet::Cash(cash) => cash::lay_out(pages, cash, currency, words),
        Sheet::Leaderboard(ranks) => leaderboard::lay_out(pages, ranks, words),
        Sheet::Season(season) => season::lay_out(pages, season, words),
        Sheet::Evening(evening) => evening::lay_out(pages, evening, currency, words),
        Sheet::Ranking(ranking) => quiz::ranking::lay_out(pages, ranking, words),
        Sheet::ScoreSheet(sheet) => quiz::score_sheet::lay_out(pages, sheet, words),
    }
    frame.surround(framed)
}
