//! Places, prizes and re-entries.

use gyoji_rules::{Currency, Money};

use super::parts::{Fact, facts, nothing_to_list, notice};
use crate::figures::{MoneyFormat, grouped};
use crate::pdf::block::Block;
use crate::pdf::pages::Pages;
use crate::pdf::table::{Column, DASH, Table, Width};
use crate::pdf::text::{Line, Style};
use crate::pdf::theme::{BODY, FIGURE, GOLD, GREY, LABEL};
use crate::words::Words;
use crate::{Progress, ResultRow, Results};

const ROW_HEIGHT: f32 = 19.0;
const WINNER: Style = BODY.bold().sized(15.0);
const DETAIL: Style = BODY.coloured(GREY).sized(9.5);

pub(super) fn lay_out(pages: &mut Pages, results: &Results, currency: Currency, words: &Words) {
    let prizes = results.rows.iter().filter_map(|row| row.prize);
    let money = MoneyFormat::covering(currency, prizes.chain([results.buy_in, results.prize_pool]));

    for text in notices(results, words) {
        pages.push(notice(text, pages.width()));
    }
    pages.push(facts(pages, &summary(results, money, words)));
    pages.gap();

    if results.rows.is_empty() {
        return pages.push(nothing_to_list(words.no_results, pages.width()));
    }
    let table = table(results, money, words, pages.width());
    let rows = results.rows.iter().map(|result| row(&table, result, results.progress, money, words)).collect();
    pages.list(&table.header(LABEL), rows, 1);
}

fn notices(results: &Results, words: &Words) -> impl Iterator<Item = &'static str> + use<> {
    let progress = match results.progress {
        Progress::InPlay => Some(words.in_play_notice),
        Progress::Finished => None,
        Progress::Cancelled => Some(words.cancelled_notice),
    };
    progress.into_iter().chain(results.seeded.then_some(words.seeded_notice))
}

fn summary(results: &Results, money: MoneyFormat, words: &Words) -> Vec<Fact> {
    let mut facts = vec![
        Fact { label: words.prize_pool, value: money.printed(results.prize_pool), style: FIGURE.coloured(GOLD) },
        Fact { label: words.buy_in, value: money.printed(results.buy_in), style: FIGURE },
        Fact { label: words.entries, value: grouped(results.entries), style: FIGURE },
    ];
    if results.progress == Progress::InPlay {
        let left = results.rows.iter().filter(|row| row.place.is_none()).count();
        facts.push(Fact { label: words.players_left, value: grouped(left as u64), style: FIGURE });
    }
    facts
}

fn table(results: &Results, money: MoneyFormat, words: &Words, width: f32) -> Table<5> {
    let top_prize = results.rows.iter().filter_map(|row| row.prize).max().unwrap_or_default();
    let prize_width = Line::new(&money.printed(top_prize), WINNER).width().clamp(64.0, 128.0);
    let affiliation = if results.rows.iter().all(|row| row.affiliation.is_empty()) {
        Column::left("", Width::Points(0.0))
    } else {
        Column::left(words.affiliation, Width::Share(2.0))
    };
    let columns = [
        Column::right(words.place, Width::Points(54.0)),
        Column::left(words.name, Width::Share(3.0)),
        affiliation,
        Column::right(words.re_entries, Width::Points(50.0)),
        Column::right(words.prize, Width::Points(prize_width)),
    ];
    Table::new(columns, width, ROW_HEIGHT)
}

fn row(table: &Table<5>, result: &ResultRow, progress: Progress, money: MoneyFormat, words: &Words) -> Block {
    let prize = result.prize.filter(|&prize| prize != Money::ZERO).map(|prize| money.printed(prize));
    let (place_style, name_style) = match (result.place, &prize) {
        (Some(1), _) => (WINNER.coloured(GOLD), WINNER),
        (Some(_), Some(_)) => (BODY.bold(), BODY.bold()),
        (Some(_), None) => (BODY, BODY),
        (None, _) => (DETAIL, BODY),
    };
    let place = match result.place {
        Some(place) if result.tied => (words.tied)(place),
        Some(place) => (words.ordinal)(place),
        None if progress == Progress::InPlay => words.still_playing.to_owned(),
        None => DASH.to_owned(),
    };
    let re_entries = if result.re_entries == 0 { String::new() } else { grouped(result.re_entries) };
    table.row([
        (&place, place_style),
        (&result.name, name_style),
        (&result.affiliation, DETAIL),
        (&re_entries, BODY),
        (&prize.unwrap_or_default(), name_style.coloured(GOLD)),
    ])
}
