//! Everyone who has played a rated game, highest first.

use super::parts::nothing_to_list;
use crate::LeaderboardRow;
use crate::figures::grouped;
use crate::pdf::pages::Pages;
use crate::pdf::table::{Column, Table, Width};
use crate::pdf::theme::{BODY, GOLD, GREY, LABEL, WINNER};
use crate::words::Words;

const ROW_HEIGHT: f32 = 19.0;

pub(super) fn lay_out(pages: &mut Pages, ranks: &[LeaderboardRow], words: &Words) {
    if ranks.is_empty() {
        return pages.push(nothing_to_list(words.no_ratings, pages.width()));
    }
    let columns = [
        Column::right(words.rank, Width::Points(36.0)),
        Column::left(words.name, Width::Share(1.0)),
        Column::right(words.rating, Width::Points(72.0)),
        Column::right(words.games, Width::Points(54.0)),
        Column::right(words.wins, Width::Points(54.0)),
    ];
    let table = Table::new(columns, pages.width(), ROW_HEIGHT);
    let rows = ranks.iter().map(|row| {
        let (rank_style, style) = match row.rank {
            1 => (WINNER.coloured(GOLD), WINNER),
            2 | 3 => (BODY.bold(), BODY.bold()),
            _ => (BODY, BODY),
        };
        table.row([
            (&grouped(row.rank), rank_style),
            (&row.name, style),
            (&grouped(row.rating), rank_style.bold()),
            (&grouped(row.games), BODY.coloured(GREY)),
            (&grouped(row.wins), BODY.coloured(GREY)),
        ])
    });
    pages.list(&table.header(LABEL), rows.collect(), 1);
}
