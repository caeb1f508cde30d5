//! Everyone's count and new seat, to be pinned up before the next day.

use gyoji_words::Words;
use gyoji_words::messages::{common, festival, sheets};

use super::parts::{Labelled, affiliation_column, labelled_row};
use crate::pdf::pages::Pages;
use crate::pdf::table::{Column, DASH, Table, Width};
use crate::pdf::theme::{ACCENT, BODY, FIGURE, GREY, LABEL};
use crate::{CountOrder, Counts};

pub(super) fn lay_out(pages: &mut Pages, Counts { order, rows }: &Counts, words: &Words) {
    let counted = || rows.iter().filter_map(|row| row.chips).map(|chips| chips.0);
    let total: i64 = counted().sum();
    let figures = [
        (festival::PLAYERS_THROUGH, rows.len() as i64),
        (festival::TOTAL_CHIPS, total),
        (festival::AVERAGE_STACK, total / counted().count().max(1) as i64),
    ];
    let figures =
        figures.map(|(label, it)| Labelled { label: words.say(label), value: words.number(it), style: FIGURE });
    pages.push(labelled_row(pages, &figures));
    pages.gap();

    let has_seats = rows.iter().any(|row| row.seat.is_some());
    let columns = [
        Column::right("", Width::Points(32.0)).shown_if(*order == CountOrder::Chips),
        Column::left(words.say(sheets::NAME), Width::Share(3.0)),
        affiliation_column(rows.iter().map(|row| &row.affiliation), words),
        Column::right(words.say(festival::CHIPS), Width::Points(110.0)),
        Column::right(words.say(common::TABLE_LABEL), Width::Points(50.0)).shown_if(has_seats),
        Column::right(words.say(common::SEAT_LABEL), Width::Points(40.0)).shown_if(has_seats),
    ];
    let (table, style) = (Table::new(columns, pages.width(), 19.0), BODY.sized(12.0));
    let or_dash = |text: Option<String>| text.unwrap_or_else(|| DASH.to_owned());
    let lines = (1_u32..).zip(rows).map(|(rank, row)| {
        table.row([
            (&words.number(rank), style.coloured(GREY)),
            (&row.name, style),
            (&row.affiliation, BODY.coloured(GREY)),
            (&or_dash(row.chips.map(|chips| words.number(chips.0))), style.bold()),
            (&or_dash(row.seat.map(|seat| seat.table.to_string())), style.bold().coloured(ACCENT)),
            (&or_dash(row.seat.map(|seat| seat.seat.to_string())), style.bold()),
        ])
    });
    pages.list(&table.header(LABEL), lines.collect(), 1);
}
