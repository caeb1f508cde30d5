//! The layout of each kind of sheet.

mod cash;
mod counts;
mod handouts;
mod leaderboard;
mod parts;
mod prize_list;
mod quiz;
mod results;
mod season;
mod seating_by_name;
mod seating_by_table;
mod sit_and_go_results;
mod sit_and_go_structure;
mod sit_and_go_totals;
mod structure;

use gyoji_words::messages::{desk, sheets, sng};
use gyoji_words::{Label, messages};

use self::handouts::{bag_tags, certificates, receipts, seat_cards};
use self::parts::push_empty_list;
use super::block::Block;
use super::page_frame::PageFrame;
use crate::{CountOrder, Counts, Sheet};

pub(super) fn title(sheet: &Sheet) -> Label {
    match sheet {
        Sheet::Results(_) | Sheet::Ranking(_) => desk::SHEET_RESULTS,
        Sheet::SeatingByName(_) => desk::SHEET_SEATING_BY_NAME,
        Sheet::SeatingByTable(_) => desk::SHEET_SEATING_BY_TABLE,
        Sheet::SeatCards(_) => desk::SHEET_SEAT_CARDS,
        Sheet::BagTags(_) => desk::SHEET_BAG_TAGS,
        Sheet::Counts(Counts { order: CountOrder::Name, .. }) => desk::SHEET_COUNTS_BY_NAME,
        Sheet::Counts(Counts { order: CountOrder::Table, .. }) => desk::SHEET_COUNTS_BY_TABLE,
        Sheet::Counts(Counts { order: CountOrder::Chips, .. }) => desk::SHEET_COUNTS_BY_CHIPS,
        Sheet::Receipts(_) => desk::SHEET_RECEIPTS,
        Sheet::PrizeList(_) => desk::SHEET_PRIZE_LIST,
        Sheet::Certificates(_) => desk::SHEET_CERTIFICATES,
        Sheet::Structure(_) | Sheet::SitAndGoStructure(_) => desk::SHEET_STRUCTURE,
        Sheet::Cash(_) => desk::SHEET_CASH,
        Sheet::Leaderboard(_) => sng::LEADERBOARD,
        Sheet::Season(_) => sheets::STANDINGS,
        Sheet::Evening(_) => sheets::EVENING,
        Sheet::ScoreSheet(_) => desk::SHEET_SCORE_SHEET,
        Sheet::Contest(_) => desk::SHEET_CONTEST,
    }
}

/// Handouts have no frame around them. If there are none to print, a framed page says so.
pub(super) fn lay_out(frame: &PageFrame, sheet: &Sheet) -> Vec<Block> {
    let (mut framed, currency, words) = (frame.blank_pages(), frame.heading.currency, frame.words);
    let pages = &mut framed;
    match sheet {
        Sheet::Results(results) => match results.sit_and_go {
            Some(game) => sit_and_go_results::lay_out(pages, results, game, currency, words),
            None => results::lay_out(pages, results, currency, words),
        },
        Sheet::SeatingByName(seats) => seating_by_name::lay_out(pages, seats, words),
        Sheet::SeatingByTable(seats) => seating_by_table::lay_out(pages, seats, words),
        Sheet::SeatCards(seating) if seating.seats.is_empty() => push_empty_list(pages, &words.say(sheets::NO_SEATS)),
        Sheet::SeatCards(seating) => return seat_cards::pages(frame, seating),
        Sheet::BagTags(counts) => return bag_tags::pages(frame, counts),
        Sheet::Counts(counts) => counts::lay_out(pages, counts, words),
        Sheet::Receipts(all) if all.is_empty() => push_empty_list(pages, &words.say(sheets::NO_ENTRIES)),
        Sheet::Receipts(all) => return receipts::pages(frame, all),
        Sheet::Certificates(all) if all.is_empty() => {
            push_empty_list(pages, &words.say(messages::handouts::NO_WINNERS))
        }
        Sheet::Certificates(all) => return all.iter().map(|each| certificates::page(frame, each)).collect(),
        Sheet::PrizeList(results) => prize_list::lay_out(pages, results, currency, words),
        Sheet::Structure(structure) => structure::lay_out(pages, structure, currency, words),
        Sheet::SitAndGoStructure(structure) => sit_and_go_structure::lay_out(pages, structure, currency, words),
        Sheet::Cash(cash) => cash::lay_out(pages, cash, currency, words),
        Sheet::Leaderboard(ranks) => leaderboard::lay_out(pages, ranks, words),
        Sheet::Season(season) => season::lay_out(pages, season, words),
        Sheet::Evening(evening) => sit_and_go_totals::lay_out(pages, evening, currency, words),
        Sheet::Contest(contest) => quiz::contest::lay_out(pages, contest, words),
        Sheet::Ranking(ranking) => quiz::ranking::lay_out(pages, ranking, words),
        Sheet::ScoreSheet(sheet) => quiz::score_sheet::lay_out(pages, sheet, words),
    }
    frame.surround(framed)
}
