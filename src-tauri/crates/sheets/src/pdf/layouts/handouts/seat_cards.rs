//! A card for each player, with their table and seat.

use gyoji_words::Label;
use gyoji_words::messages::common;

use super::cards;
use crate::Seating;
use crate::pdf::block::Block;
use crate::pdf::page_frame::PageFrame;
use crate::pdf::text::Style;
use crate::pdf::theme::{ACCENT, GAP, INK, LABEL};

const ROWS: usize = 5;
const NAME: Style = Style::new(18.0, INK).bold();
const NAME_HEIGHT: f32 = 34.0;
const NUMBER: Style = Style::new(28.0, INK).bold();

pub(in crate::pdf) fn pages(frame: &PageFrame, seating: &Seating) -> Vec<Block> {
    let (code, code_width) = cards::players_code(frame);
    let (width, words) = (cards::width(frame) - code_width, frame.words);
    let table_width = width * 0.66;
    let figure = |label: Label, value: &str, style: Style, width| {
        Block::text(&words.say(label), LABEL, width)
            .then(Block::text(value, style, width).at_least(NUMBER.line_height()))
    };
    let bodies = seating.seats.iter().map(|seat| {
        let number = seat.table.to_string();
        let table = seating.table_names.get(&seat.table).unwrap_or(&number);
        let figures = [
            figure(common::TABLE_LABEL, table, NUMBER.coloured(ACCENT), table_width - GAP),
            figure(common::SEAT_LABEL, &seat.seat.to_string(), NUMBER, width - table_width),
        ];
        let text = Block::text(&seat.name, NAME, width).at_least(NAME_HEIGHT).then(Block::across(figures, table_width));
        text.with(width, 0.0, code.clone())
    });
    cards::pages(frame, bodies.collect(), ROWS)
}
