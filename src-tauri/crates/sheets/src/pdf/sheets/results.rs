//! Places and prizes, and what each player bought.

use gyoji_rules::{Currency, Money};

use super::parts::{DETAIL, Fact, affiliation_column, count_or_blank, facts, nothing_to_list, notice, with_note};
use crate::figures::{MoneyFormat, grouped};
use crate::pdf::pages::Pages;
use crate::pdf::table::{Column, DASH, Table, Width};
use crate::pdf::text::{Line, Style};
use crate::pdf::theme::{BODY, FIGURE, GOLD, LABEL, WINNER};
use crate::words::Words;
use crate::{FloorResult, Progress, ResultRow, Results};

const ROW_HEIGHT: f32 = 19.0;

pub(super) fn lay_out(pages: &mut Pages, results: &Results, currency: Currency, words: &Words) {
    let money = money_format(results, currency);
    push_notices(pages, results, words);
    if let Some((method, left)) = results.floor.deal {
        let left = if left == Money::ZERO { String::new() } else { (words.floor.left_to_play)(&money.printed(left)) };
        pages.push(notice(&format!("{}{left}", (words.floor.deal)(method)), pages.width()));
    }
    pages.push(facts(pages, &summary(results, money, words)));
    pages.gap();

    if results.rows.is_empty() {
        let why = if results.floor.heads_left.is_some() { words.floor.no_names } else { words.no_results };
        return pages.push(nothing_to_list(why, pages.width()));
    }
    list(pages, results, money, words);
}

pub(super) fn money_format(results: &Results, currency: Currency) -> MoneyFormat {
    let prizes = results.rows.iter().flat_map(|row| [row.prize.unwrap_or_default(), row.floor.bounties]);
    let left_to_play = results.floor.deal.map(|(_, left)| left);
    MoneyFormat::covering(currency, prizes.chain(left_to_play).chain([results.buy_in, results.prize_pool]))
}

pub(super) fn push_notices(pages: &mut Pages, results: &Results, words: &Words) {
    for text in results.notices(words) {
        pages.push(notice(text, pages.width()));
    }
}

fn summary(results: &Results, money: MoneyFormat, words: &Words) -> Vec<Fact> {
    let of_money = [
        Fact { label: words.prize_pool, value: money.printed(results.prize_pool), style: FIGURE.coloured(GOLD) },
        Fact { label: words.buy_in, value: money.printed(results.buy_in), style: FIGURE },
    ];
    let mut facts: Vec<_> = of_money.into_iter().filter(|_| !results.floor.has_awards).collect();
    facts.push(Fact { label: words.entries, value: grouped(results.entries), style: FIGURE });
    if results.progress == Progress::InPlay {
        let unplaced = results.rows.iter().filter(|row| row.place.is_none()).count() as u64;
        let left = results.floor.heads_left.map_or(unplaced, u64::from);
        facts.push(Fact { label: words.players_left, value: grouped(left), style: FIGURE });
    }
    facts
}

pub(super) fn prize_column(results: &Results, money: MoneyFormat, words: &Words) -> Column {
    let top_prize = results.rows.iter().filter_map(|row| row.prize).max().unwrap_or_default();
    Column::right(words.prize, Width::Points(Line::new(&money.printed(top_prize), WINNER).width().clamp(64.0, 128.0)))
}

fn list(pages: &mut Pages, results: &Results, money: MoneyFormat, words: &Words) {
    let figures = |row: &ResultRow| {
        let FloorResult { rebuys, add_ons, bounties, .. } = row.floor;
        let [re_entries, rebuys, add_ons] = [row.re_entries, rebuys, add_ons].map(count_or_blank);
        [re_entries, rebuys, add_ons, money.unless_zero(bounties)]
    };
    let figures: Vec<_> = results.rows.iter().map(figures).collect();
    let fitted = |label, index: usize| Column::fitted(label, figures.iter().map(|row| &row[index]), BODY, 56.0);
    let floor = results.floor;
    let is_plain = !(floor.has_rebuys || floor.has_add_ons || floor.has_bounties || floor.heads_left.is_some());
    let columns = [
        Column::right(words.place, Width::Points(54.0)),
        Column::left(words.name, Width::Share(3.0)),
        affiliation_column(results.rows.iter().map(|row| &row.affiliation), words),
        if is_plain { Column::right(words.re_entries, Width::Points(50.0)) } else { fitted(words.re_entries, 0) },
        fitted(words.floor.rebuys, 1),
        fitted(words.floor.add_ons, 2),
        fitted(words.floor.bounties, 3),
        if floor.has_awards {
            Column::right(words.prize, Width::Share(3.0))
        } else {
            prize_column(results, money, words)
        },
    ];
    let table = Table::new(columns, pages.width(), ROW_HEIGHT);
    let rows = results.rows.iter().zip(&figures).map(|(result, [re_entries, rebuys, add_ons, bounties])| {
        let Placing { place, place_style, name_style, prize } = Placing::of(result, results.progress, money, words);
        table.row([
            (&place, place_style),
            (&with_note(&result.name, words.floor.remark(result.floor.remark)), name_style),
            (&result.affiliation, DETAIL),
            (re_entries, BODY),
            (rebuys, BODY),
            (add_ons, BODY),
            (bounties, BODY.coloured(GOLD)),
            (&prize, name_style.coloured(GOLD)),
        ])
    });
    pages.list(&table.header(LABEL), rows.collect(), 1);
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
        let prize = result.prize_in_words(money, words);
        let (place_style, name_style) = match (result.place, &prize) {
            (Some(1), _) => (WINNER.coloured(GOLD), WINNER),
            (Some(_), Some(_)) => (BODY.bold(), BODY.bold()),
            (Some(_), None) => (BODY, BODY),
            (None, _) => (DETAIL, BODY),
        };
        let place = result.place_in_words(progress, words).unwrap_or_else(|| DASH.to_owned());
        Self { place, place_style, name_style, prize: prize.unwrap_or_default() }
    }
}
