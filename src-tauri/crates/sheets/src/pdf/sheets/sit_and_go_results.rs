//! A Sit & Go's multiplier, places and prizes, and how each rating moved.

use gyoji_rules::Currency;

use super::parts::{Fact, change_colour, facts, nothing_to_list, rated};
use super::results::{Placing, money_format, prize_column, push_notices};
use crate::figures::{MoneyFormat, grouped, multiplier, signed};
use crate::pdf::block::Block;
use crate::pdf::pages::Pages;
use crate::pdf::table::{Column, DASH, Table, Width};
use crate::pdf::theme::{ACCENT, BODY, FIGURE, GOLD, GREY, LABEL};
use crate::words::Words;
use crate::{ResultRow, Results, SitAndGoResults};

const ROW_HEIGHT: f32 = 28.0;

pub(super) fn lay_out(pages: &mut Pages, results: &Results, game: SitAndGoResults, currency: Currency, words: &Words) {
    let money = money_format(results, currency);
    push_notices(pages, results, words);
    pages.push(facts(pages, &summary(results, game, money, words)));
    pages.gap();

    if results.rows.is_empty() {
        return pages.push(nothing_to_list(words.no_results, pages.width()));
    }
    let columns = [
        Column::right(words.place, Width::Points(44.0)),
        Column::left(words.name, Width::Share(1.0)),
        Column::right(words.rating_before, Width::Points(54.0)),
        Column::right(words.rating_change, Width::Points(36.0)),
        Column::right(words.rating_after, Width::Points(54.0)),
        prize_column(results, money, words),
    ];
    let table = Table::new(columns, pages.width(), ROW_HEIGHT);
    let rows =
        results.rows.iter().map(|result| row(&table, result, Placing::of(result, results.progress, money, words)));
    pages.list(&table.header(LABEL), rows.collect(), 1);
}

fn summary(results: &Results, game: SitAndGoResults, money: MoneyFormat, words: &Words) -> [Fact; 4] {
    let drawn = game.multiplier.map(|drawn| [multiplier(drawn), money.printed(results.prize_pool)]);
    let [drawn, pool] = drawn.unwrap_or_else(|| [DASH, DASH].map(str::to_owned));
    [
        Fact { label: words.multiplier, value: drawn, style: FIGURE.coloured(ACCENT) },
        Fact { label: words.prize_pool, value: pool, style: FIGURE.coloured(GOLD) },
        Fact { label: words.buy_in, value: money.printed(results.buy_in), style: FIGURE },
        rated(game.rated, words),
    ]
}

fn row(table: &Table<6>, result: &ResultRow, placing: Placing) -> Block {
    let before = result.rating.map(|rating| grouped(rating.shown_before));
    let change = result.rating.and_then(|rating| rating.change);
    let after = result.rating.filter(|_| change.is_some()).map(|rating| grouped(rating.shown_after));
    let signed_change = change.map(|change| signed(change, grouped(change)));
    table.row([
        (&placing.place, placing.place_style),
        (&result.name, placing.name_style),
        (before.as_deref().unwrap_or(DASH), BODY.coloured(GREY)),
        (signed_change.as_deref().unwrap_or(DASH), BODY.bold().coloured(change_colour(change.unwrap_or(0)))),
        (after.as_deref().unwrap_or(DASH), BODY),
        (&placing.prize, placing.name_style.coloured(GOLD)),
    ])
}
