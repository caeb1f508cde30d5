//! Places, prizes and re-entries.

use gyoji_rules::{Currency, Money};

use super::parts::{DETAIL, Fact, affiliation_column, facts, nothing_to_list, notice};
use crate::figures::{MoneyFormat, grouped};
use crate::pdf::block::Block;
use crate::pdf::pages::Pages;
use crate::pdf::table::{Column, DASH, Table, Width};
use crate::pdf::text::{Line, Style};
use crate::pdf::theme::{BODY, FIGURE, GOLD, LABEL, WINNER};
use crate::words::Words;
use crate::{Progress, ResultRow, Results};

const ROW_HEIGHT: f32 = 19.0;

pub(super) fn lay_out(pages: &mut Pages, results: &Results, currency: Currency, words: &Words) {
    let money = money_format(results, currency);
    push_notices(pages, results, words);
    pages.push(facts(pages, &summary(results, money, words)));
    pages.gap();

    if results.rows.is_empty() {
        return pages.push(nothing_to_list(words.no_results, pages.width()));
    }
    let table = table(results, money, words, pages.width());
    let rows = results.rows.iter().map(|result| row(&table, result, results.progress, money, words)).collect();
    pages.list(&table.header(LABEL), rows, 1);
}

pub(super) fn money_format(results: &Results, currency: Currency) -> MoneyFormat {
    let prizes = results.rows.iter().filter_map(|row| row.prize);
    MoneyFormat::covering(currency, prizes.chain([results.buy_in, results.prize_pool]))
}

pub(super) fn push_notices(pages: &mut Pages, results: &Results, words: &Words) {
    let progress = match results.progress {
        Progress::InPlay => Some(words.in_play_notice),
        Progress::Finished => None,
        Progress::Cancelled => Some(words.cancelled_notice),
    };
    for text in progress.into_iter().chain(results.seeded.then_some(words.seeded_notice)) {
        pages.push(notice(text, pages.width()));
    }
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

pub(super) fn prize_column(results: &Results, money: MoneyFormat, words: &Words) -> Column {
    let top_prize = results.rows.iter().filter_map(|row| row.prize).max().unwrap_or_default();
    Column::right(words.prize, Width::Points(Line::new(&money.printed(top_prize), WINNER).width().clamp(64.0, 128.0)))
}

fn table(results: &Results, money: MoneyFormat, words: &Words, width: f32) -> Table<5> {
    let columns = [
        Column::right(words.place, Width::Points(54.0)),
        Column::left(words.name, Width::Share(3.0)),
        affiliation_column(results.rows.iter().map(|row| &row.affiliation), words),
        Column::right(words.re_entries, Width::Points(50.0)),
        prize_column(results, money, words),
    ];
    Table::new(columns, width, ROW_HEIGHT)
}

fn row(table: &Table<5>, result: &ResultRow, progress: Progress, money: MoneyFormat, words: &Words) -> Block {
    let Placing { place, place_style, name_style, prize } = Placing::of(result, progress, money, words);
    let re_entries = if result.re_entries == 0 { String::new() } else { grouped(result.re_entries) };
    table.row([
        (&place, place_style),
        (&result.name, name_style),
        (&result.affiliation, DETAIL),
        (&re_entries, BODY),
        (&prize, name_style.coloured(GOLD)),
    ])
}

/// How a row writes and sets its place and prize.
pub(super) struct Placing {
    pub place: String,
    pub place_style: Style,
    pub name_style: Style,
    pub prize: String,
}

impl Placing {
    pub(super) fn of(result: &ResultRow, progress: Progress, money: MoneyFormat, words: &Words) -> Self {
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
        Self { place, place_style, name_style, prize: prize.unwrap_or_default() }
    }
}
