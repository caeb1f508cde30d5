//! A card for each table, for the dealers and the floor.

use gyoji_words::Words;
use gyoji_words::messages::{common, sheets};

use super::parts::{alternates, push_empty_list};
use crate::pdf::block::Block;
use crate::pdf::pages::{Pages, runs};
use crate::pdf::table::{Column, Table, Width};
use crate::pdf::text::Style;
use crate::pdf::theme::{ACCENT, BODY, INK_RULE, TIGHT_GAP};
use crate::{SeatRow, Seating};

/// Up to this many tables fill one page in two columns of larger type.
const FEW_TABLES: usize = 4;

pub(super) fn lay_out(pages: &mut Pages, seating: &Seating, words: &Words) {
    let seats = &seating.seats;
    if seats.is_empty() {
        return push_empty_list(pages, &words.say(sheets::NO_SEATS));
    }
    let tables: Vec<_> = seats.chunk_by(|a, b| a.table == b.table).collect();
    let (columns, size) = if tables.len() <= FEW_TABLES { (2, 14.0) } else { (3, 11.0) };
    let format =
        CardFormat { style: BODY.sized(size), width: pages.column_width(columns), max_height: pages.space_left() };

    let mut cards = tables.into_iter().flat_map(|seats| format.cards(seats, seating, words)).peekable();
    while cards.peek().is_some() {
        pages.push(Block::across(cards.by_ref().take(columns), pages.column_step(columns)));
        pages.gap();
    }
    alternates(pages, &seating.alternates, words);
}

struct CardFormat {
    style: Style,
    width: f32,
    max_height: f32,
}

impl CardFormat {
    /// One card for the table, or more if its names are too long for a page.
    fn cards(&self, seats: &[SeatRow], seating: &Seating, words: &Words) -> Vec<Block> {
        let Some(first) = seats.first() else { return Vec::new() };
        let numbered = words.say(common::Table { table: first.table.into() });
        let title = seating.table_names.get(&first.table).unwrap_or(&numbered);
        let header = Block::stack([
            Block::text(title, self.style.bold().sized(self.style.size * 1.25), self.width),
            Block::space(TIGHT_GAP),
            Block::rule(self.width, INK_RULE),
        ]);

        let rows = self.rows(seats, words);
        let lengths: Vec<_> = runs(&rows, self.max_height - header.height()).collect();
        let mut rows = rows.into_iter();
        lengths.into_iter().map(|length| header.clone().then(Block::stack(rows.by_ref().take(length)))).collect()
    }

    fn rows(&self, seats: &[SeatRow], words: &Words) -> Vec<Block> {
        let size = self.style.size;
        let columns = [
            Column::right(words.say(common::SEAT_LABEL), Width::Points(size * 1.2)),
            Column::left(words.say(sheets::NAME), Width::Share(1.0)),
        ];
        let table = Table::new(columns, self.width, size * 1.65);
        let number = self.style.bold().coloured(ACCENT);
        seats.iter().map(|seat| table.row([(&seat.seat.to_string(), number), (&seat.name, self.style)])).collect()
    }
}
