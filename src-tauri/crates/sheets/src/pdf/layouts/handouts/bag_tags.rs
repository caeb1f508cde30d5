//! A tag for each player's bag. What is not known yet is left as a line to write on.

use gyoji_words::Label;
use gyoji_words::messages::festival;

use super::cards;
use crate::Counts;
use crate::pdf::block::Block;
use crate::pdf::page_frame::PageFrame;
use crate::pdf::text::Style;
use crate::pdf::theme::{GAP, HAIRLINE, INK, LABEL, TIGHT_GAP};

const ROWS: usize = 4;
const NAME: Style = Style::new(16.0, INK).bold();
const VALUE: Style = Style::new(20.0, INK).bold();

pub(in crate::pdf) fn pages(frame: &PageFrame, counts: &Counts) -> Vec<Block> {
    let (width, words) = (cards::width(frame), frame.words);
    let half = width / 2.0;
    let field = |label: Label, value: Option<String>| {
        Block::stack([
            Block::text(&value.unwrap_or_default(), VALUE, half - GAP).at_least(VALUE.line_height()),
            Block::rule(half - GAP, HAIRLINE),
            Block::text(&words.say(label), LABEL, half - GAP),
            Block::space(TIGHT_GAP),
        ])
    };
    let bodies = counts.rows.iter().map(|row| {
        let (chips, seat) =
            (row.chips.map(|it| words.number(it.0)), row.seat.map(|it| format!("{}-{}", it.table, it.seat)));
        Block::stack([
            Block::text(&row.name, NAME, width).at_least(NAME.line_height() + TIGHT_GAP),
            Block::across([field(festival::CHIPS, chips), field(festival::TABLE_AND_SEAT, seat)], half),
            Block::across([field(festival::PLAYER_SIGNS, None), field(festival::DEALER_SIGNS, None)], half),
        ])
    });
    cards::pages(frame, bodies.collect(), ROWS)
}
