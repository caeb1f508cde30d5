//! The list that is pinned up, where people find their own seat.

use gyoji_words::Words;
use gyoji_words::messages::{common, sheets};

use super::parts::{alternates, push_empty_list};
use crate::Seating;
use crate::pdf::pages::Pages;
use crate::pdf::table::{Column, Table, Width};
use crate::pdf::text::Line;
use crate::pdf::theme::{ACCENT, BODY};

/// Up to this many names fill one page in one column of larger type.
const SHORT_LIST: usize = 18;

pub(super) fn lay_out(pages: &mut Pages, seating: &Seating, words: &Words) {
    let Seating { seats, table_names, .. } = seating;
    if seats.is_empty() {
        return push_empty_list(pages, &words.say(sheets::NO_SEATS));
    }
    let (columns, size) = if seats.len() <= SHORT_LIST { (1, 20.0) } else { (2, 14.0) };
    let style = BODY.sized(size);
    let widest_name = table_names.values().map(|name| Line::new(name, style.bold()).width()).fold(0.0, f32::max);
    let table = Table::new(
        [
            Column::left(words.say(sheets::NAME), Width::Share(1.0)),
            Column::right(
                words.say(common::TABLE_LABEL),
                Width::Points(widest_name.ceil().clamp(size * 2.5, size * 5.5)),
            ),
            Column::right(words.say(common::SEAT_LABEL), Width::Points(size * 1.9)),
        ],
        pages.column_width(columns),
        size * 1.55,
    );
    let rows = seats.iter().map(|seat| {
        let number = seat.table.to_string();
        table.row([
            (&seat.name, style),
            (table_names.get(&seat.table).unwrap_or(&number), style.bold().coloured(ACCENT)),
            (&seat.seat.to_string(), style.bold()),
        ])
    });
    pages.list(&table.header(style.bold().sized(size * 0.6)), rows.collect(), columns);
    alternates(pages, &seating.alternates, words);
}
