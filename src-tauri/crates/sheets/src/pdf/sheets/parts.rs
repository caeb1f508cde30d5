//! Pieces that several sheets share.

use crate::figures::grouped;
use crate::pdf::block::Block;
use crate::pdf::pages::Pages;
use crate::pdf::table::{Column, Table, Width};
use crate::pdf::text::Style;
use crate::pdf::theme::{BODY, Colour, FIGURE, GAP, GREY, HAIRLINE, INK, LABEL, SUBHEAD, TIGHT_GAP, VERMILION};
use crate::words::Words;

pub(super) const DETAIL: Style = BODY.coloured(GREY).sized(9.5);

/// A value under its label.
pub(super) struct Fact {
    pub label: &'static str,
    pub value: String,
    pub style: Style,
}

impl Fact {
    /// Under a hairline.
    pub(super) fn block(&self, width: f32) -> Block {
        Block::stack([
            Block::rule(width, HAIRLINE),
            Block::space(TIGHT_GAP),
            Block::text(self.label, LABEL, width),
            Block::text(&self.value, self.style, width),
        ])
    }
}

/// Side by side, across the page.
pub(super) fn facts(pages: &Pages, facts: &[Fact]) -> Block {
    facts_in_columns(pages, facts, facts.len())
}

/// Columns that are left over stay empty.
pub(super) fn facts_in_columns(pages: &Pages, facts: &[Fact], columns: usize) -> Block {
    Block::across(facts.iter().map(|fact| fact.block(pages.column_width(columns))), pages.column_step(columns))
}

/// Something that the reader must not miss.
pub(super) fn notice(text: &str, width: f32) -> Block {
    let text = Block::text(text, BODY.bold(), width - GAP);
    Block::rectangle(3.0, text.height(), VERMILION).with(GAP, 0.0, text).then(Block::space(GAP))
}

/// Stands in for an empty list.
pub(super) fn nothing_to_list(text: &str, width: f32) -> Block {
    Block::stack([Block::rule(width, HAIRLINE), Block::space(GAP), Block::text(text, BODY.coloured(GREY), width)])
}

/// A list under a title, after a gap.
pub(super) fn section(pages: &mut Pages, title: &str, header: &Block, rows: Vec<Block>, columns: usize) {
    let title = Block::text(title, SUBHEAD, pages.width()).then(Block::space(TIGHT_GAP));
    pages.gap();
    // The title never ends a page by itself.
    pages.make_room(title.height() + header.height() + rows.iter().take(2).map(Block::height).sum::<f32>());
    pages.push(title);
    pages.list(header, rows, columns);
}

/// It takes no room if nobody has one.
pub(super) fn affiliation_column<'a>(mut affiliations: impl Iterator<Item = &'a String>, words: &Words) -> Column {
    Column::left(words.affiliation, Width::Share(2.0)).shown_if(affiliations.any(|it| !it.is_empty()))
}

pub(super) fn rated(is_rated: bool, words: &Words) -> Fact {
    Fact { label: words.rating, value: if is_rated { words.rated } else { words.unrated }.to_owned(), style: FIGURE }
}

/// A loss is in red, as in a ledger.
pub(super) fn change_colour(change: i64) -> Colour {
    if change < 0 { VERMILION } else { INK }
}

/// A zero is left blank, so that a column of them is left out.
pub(super) fn count_or_blank(count: u32) -> String {
    if count == 0 { String::new() } else { grouped(count) }
}

/// Who is waiting for a seat, in order.
pub(super) fn alternates(pages: &mut Pages, names: &[String], words: &Words) {
    const COLUMNS: usize = 2;
    if names.is_empty() {
        return;
    }
    let columns = [Column::right("", Width::Points(28.0)), Column::left(words.name, Width::Share(1.0))];
    let table = Table::new(columns, pages.column_width(COLUMNS), 20.0);
    let style = BODY.sized(12.0);
    let rows = (1_u32..).zip(names).map(|(turn, name)| table.row([(&grouped(turn), style.bold()), (name, style)]));
    section(pages, words.floor.alternates, &table.header(LABEL), rows.collect(), COLUMNS);
}

pub(super) fn with_note(name: &str, note: &str) -> String {
    if note.is_empty() { name.to_owned() } else { format!("{name} ({note})") }
}
