//! The list on the wall, where people find their own seat.

use super::parts::nothing_to_list;
use crate::SeatRow;
use crate::pdf::pages::Pages;
use crate::pdf::table::{Column, Table, Width};
use crate::pdf::theme::{BODY, VERMILION};
use crate::words::Words;

/// Up to this many names fill one page in one column of larger type.
const SHORT_LIST: usize = 18;

pub(super) fn lay_out(pages: &mut Pages, seats: &[SeatRow], words: &Words) {
    if seats.is_empty() {
        return pages.push(nothing_to_list(words.no_seats, pages.width()));
    }
    let (columns, size) = if seats.len() <= SHORT_LIST { (1, 20.0) } else { (2, 14.0) };
    let style = BODY.sized(size);
    let table = Table::new(
        [
            Column::left(words.name, Width::Share(1.0)),
            Column::right(words.table, Width::Points(size * 2.5)),
            Column::right(words.seat, Width::Points(size * 1.9)),
        ],
        pages.column_width(columns),
        size * 1.55,
    );
    let rows = seats.iter().map(|seat| {
        table.row([
            (&seat.name, style),
            (&seat.table.to_string(), style.bold().coloured(VERMILION)),
            (&seat.seat.to_string(), style.bold()),
        ])
    });
    pages.list(&table.header(style.bold().sized(size * 0.6)), rows.collect(), columns);
}
