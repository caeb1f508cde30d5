//! A Sit & Go's multiplier, places and prizes, and how each rating moved.

use gyoji_rules::Currency;
use gyoji_words::messages::{desk, settings, sheets, sng};
use gyoji_words::{MoneyFormat, Words};

use super::parts::{Labelled, change_colour, labelled_row, push_empty_list, rated};
use super::results::{PlaceCells, money_format, prize_column, push_notices};
use crate::pdf::block::Block;
use crate::pdf::pages::Pages;
use crate::pdf::table::{Column, DASH, Table, Width};
use crate::pdf::theme::{ACCENT, BODY, FIGURE, GOLD, GREY, LABEL};
use crate::{ResultRow, Results, SitAndGoResults};

const ROW_HEIGHT: f32 = 28.0;

pub(super) fn lay_out(pages: &mut Pages, results: &Results, game: SitAndGoResults, currency: Currency, words: &Words) {
    let money = money_format(results, currency, words);
    push_notices(pages, results, words);
    pages.push(labelled_row(pages, &summary(results, game, money, words)));
    pages.gap();

    if results.rows.is_empty() {
        return push_empty_list(pages, &words.say(sheets::NO_ENTRIES));
    }
    let columns = [
        Column::right(words.say(desk::PLACE), Width::Points(44.0)),
        Column::left(words.say(sheets::NAME), Width::Share(1.0)),
        Column::right(words.say(sheets::RATING_BEFORE), Width::Points(54.0)),
        Column::right(words.say(sheets::RATING_CHANGE), Width::Points(36.0)),
        Column::right(words.say(sheets::RATING_AFTER), Width::Points(54.0)),
        prize_column(results, money, words),
    ];
    let table = Table::new(columns, pages.width(), ROW_HEIGHT);
    let rows = results
        .rows
        .iter()
        .map(|result| row(&table, result, PlaceCells::of(result, results.status, money, words), words));
    pages.list(&table.header(LABEL), rows.collect(), 1);
}

fn summary(results: &Results, game: SitAndGoResults, money: MoneyFormat, words: &Words) -> [Labelled; 4] {
    let drawn = game.multiplier.map(|drawn| [words.figures.multiplier(drawn), money.amount(results.prize_pool)]);
    let [drawn, pool] = drawn.unwrap_or_else(|| [DASH, DASH].map(str::to_owned));
    [
        Labelled { label: words.say(sng::MULTIPLIER), value: drawn, style: FIGURE.coloured(ACCENT) },
        Labelled { label: words.say(desk::PRIZE_POOL), value: pool, style: FIGURE.coloured(GOLD) },
        Labelled { label: words.say(settings::BUY_IN), value: money.amount(results.buy_in), style: FIGURE },
        rated(game.rated, words),
    ]
}

fn row(table: &Table<6>, result: &ResultRow, cells: PlaceCells, words: &Words) -> Block {
    let before = result.rating.map(|rating| words.number(rating.shown_before));
    let change = result.rating.and_then(|rating| rating.change);
    let after = result.rating.filter(|_| change.is_some()).map(|rating| words.number(rating.shown_after));
    let signed_change = change.map(|change| words.figures.signed(change));
    table.row([
        (&cells.place, cells.place_style),
        (&result.name, cells.name_style),
        (before.as_deref().unwrap_or(DASH), BODY.coloured(GREY)),
        (signed_change.as_deref().unwrap_or(DASH), BODY.bold().coloured(change_colour(change.unwrap_or(0)))),
        (after.as_deref().unwrap_or(DASH), BODY),
        (&cells.prize, cells.name_style.coloured(GOLD)),
    ])
}
