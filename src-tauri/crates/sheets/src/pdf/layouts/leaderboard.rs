//! Everyone who has played a rated game, highest first.

use gyoji_words::Words;
use gyoji_words::messages::{sheets, sng};

use super::parts::push_empty_list;
use crate::LeaderboardRow;
use crate::pdf::pages::Pages;
use crate::pdf::table::{Column, Table, Width};
use crate::pdf::theme::{BODY, GOLD, GREY, LABEL, WINNER};

const ROW_HEIGHT: f32 = 19.0;

pub(super) fn lay_out(pages: &mut Pages, ranks: &[LeaderboardRow], words: &Words) {
    if ranks.is_empty() {
        return push_empty_list(pages, &words.say(sheets::NO_RATINGS));
    }
    let columns = [
        Column::right(words.say(sng::RANK), Width::Points(36.0)),
        Column::left(words.say(sheets::NAME), Width::Share(1.0)),
        Column::right(words.say(sng::RATING), Width::Points(72.0)),
        Column::right(words.say(sng::GAMES), Width::Points(54.0)),
        Column::right(words.say(sheets::WINS), Width::Points(54.0)),
    ];
    let table = Table::new(columns, pages.width(), ROW_HEIGHT);
    let rows = ranks.iter().map(|row| {
        let (rank_style, style) = match row.rank {
            1 => (WINNER.coloured(GOLD), WINNER),
            2 | 3 => (BODY.bold(), BODY.bold()),
            _ => (BODY, BODY),
        };
        table.row([
            (&words.number(row.rank), rank_style),
            (&row.name, style),
            (&words.number(row.rating), rank_style.bold()),
            (&words.number(row.games), BODY.coloured(GREY)),
            (&words.number(row.wins), BODY.coloured(GREY)),
        ])
    });
    pages.list(&table.header(LABEL), rows.collect(), 1);
}
