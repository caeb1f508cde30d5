//! Pieces that several sheets share.

use gyoji_words::Words;
use gyoji_words::messages::{desk, sheets, sng};

use crate::pdf::block::Block;
use crate::pdf::colour::Colour;
use crate::pdf::pages::Pages;
use crate::pdf::table::{Column, Table, Width};
use crate::pdf::text::Style;
use crate::pdf::theme::{BODY, FIGURE, GAP, GREY, HAIRLINE, INK, LABEL, SUBHEAD, TIGHT_GAP, VERMILION};

pub(super) const DETAIL: Style = BODY.coloured(GREY).sized(9.5);

/// A value under its label.
pub(super) struct Labelled {
    pub label: String,
    pub value: String,
    pub style: Style,
}

impl Labelled {
    /// Draws the label and the value under a hairline.
    pub(super) fn block(&self, width: f32) -> Block {
        Block::stack([
            Block::rule(width, HAIRLINE),
            Block::space(TIGHT_GAP),
            Block::text(&self.label, LABEL, width),
            Block::text(&self.value, self.style, width),
        ])
    }
}

/// Draws the values side by side, across the page.
pub(super) fn labelled_row(pages: &Pages, values: &[Labelled]) -> Block {
    labelled_columns(pages, values, values.len())
}

/// Like [`labelled_row`], with a set number of columns. Any that are left over stay empty.
pub(super) fn labelled_columns(pages: &Pages, values: &[Labelled], columns: usize) -> Block {
    Block::across(values.iter().map(|value| value.block(pages.column_width(columns))), pages.column_step(columns))
}

/// Something that the reader must not miss.
pub(super) fn notice(text: &str, width: f32) -> Block {
    let text = Block::text(text, BODY.bold(), width - GAP);
    Block::rectangle(3.0, text.height(), VERMILION).with(GAP, 0.0, text).then(Block::space(GAP))
}

/// Stands in for an empty list, and says why it is empty.
pub(super) fn push_empty_list(pages: &mut Pages, why: &str) {
    let width = pages.width();
    pages.push(Block::stack([
        Block::rule(width, HAIRLINE),
        Block::space(GAP),
        Block::text(why, BODY.coloured(GREY), width),
    ]));
}

/// A list under a title, after a gap.
pub(super) fn section(pages: &mut Pages, title: &str, header: &Block, rows: Vec<Block>, columns: usize) {
    let title = Block::text(title, SUBHEAD, pages.width()).then(Block::space(TIGHT_GAP));
    pages.gap();
    // The title never ends a page by itself.
    pages.make_space(title.height() + header.height() + rows.iter().take(2).map(Block::height).sum::<f32>());
    pages.push(title);
    pages.list(header, rows, columns);
}

/// The column is left out if nobody has an affiliation.
pub(super) fn affiliation_column<'a>(mut affiliations: impl Iterator<Item = &'a String>, words: &Words) -> Column {
    Column::left(words.say(desk::AFFILIATION), Width::Share(2.0)).shown_if(affiliations.any(|it| !it.is_empty()))
}

pub(super) fn rated(is_rated: bool, words: &Words) -> Labelled {
    let value = words.say(if is_rated { sheets::RATED } else { sheets::UNRATED });
    Labelled { label: words.say(sng::RATING), value, style: FIGURE }
}

/// A loss is in red, as in a ledger.
pub(super) fn change_colour(change: i64) -> Colour {
    if change < 0 { VERMILION } else { INK }
}

/// A zero is left blank, so that [`Column::fitted`] hides a column that has only zeros.
pub(super) fn count_or_blank(count: u32, words: &Words) -> String {
    if count == 0 { String::new() } else { words.number(count) }
}

/// Who is waiting for a seat, in order.
pub(super) fn alternates(pages: &mut Pages, names: &[String], words: &Words) {
    const COLUMNS: usize = 2;
    if names.is_empty() {
        return;
    }
    let columns = [Column::right("", Width::Points(28.0)), Column::left(words.say(sheets::NAME), Width::Share(1.0))];
    let table = Table::new(columns, pages.column_width(COLUMNS), 20.0);
    let style = BODY.sized(12.0);
    let rows = (1_u32..).zip(names).map(|(turn, name)| table.row([(&words.number(turn), style.bold()), (name, style)]));
    section(pages, &words.say(sheets::ALTERNATES), &table.header(LABEL), rows.collect(), COLUMNS);
}
