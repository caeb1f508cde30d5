//! The prizes on a structure sheet. Places that win the same share a line.

use super::parts::section;
use crate::StructureSheet;
use crate::figures::MoneyFormat;
use crate::pdf::pages::Pages;
use crate::pdf::table::{Column, DASH, Table, Width};
use crate::pdf::text::Line;
use crate::pdf::theme::{BODY, GOLD, LABEL};
use crate::words::Words;

const ROW_HEIGHT: f32 = 18.0;
const PLACE_WIDTH: f32 = 34.0;

pub(super) fn lay_out(pages: &mut Pages, sheet: &StructureSheet, money: MoneyFormat, words: &Words) {
    let (title, prizes, columns): (_, Vec<_>, _) = match &sheet.floor.awards {
        Some(awards) => (words.floor.awards, awards.iter().map(|award| words.floor.award(award)).collect(), 2),
        None => (words.payouts, sheet.payouts.iter().map(|&prize| money.unless_zero(prize)).collect(), 3),
    };
    let bands = bands(&prizes, words);
    if bands.is_empty() {
        return;
    }
    let widest = bands.iter().map(|(places, _)| Line::new(places, BODY).width().ceil()).fold(PLACE_WIDTH, f32::max);
    let layout = [Column::right(words.place, Width::Points(widest)), Column::right(words.prize, Width::Share(1.0))];
    let table = Table::new(layout, pages.column_width(columns), ROW_HEIGHT);
    let rows = bands.iter().map(|&(ref places, prize)| {
        table.row([(places, BODY), (if prize.is_empty() { DASH } else { prize }, BODY.bold().coloured(GOLD))])
    });
    section(pages, title, &table.header(LABEL), rows.collect(), columns);
}

/// Such as `10th–12th`, with what each of them wins.
fn bands<'a>(prizes: &'a [String], words: &Words) -> Vec<(String, &'a str)> {
    let mut last = 0;
    let bands = prizes.chunk_by(PartialEq::eq).map(|equal| {
        let first = (words.ordinal)(last + 1);
        last += equal.len() as u32;
        (if equal.len() == 1 { first } else { (words.floor.band)(&first, &(words.ordinal)(last)) }, equal[0].as_str())
    });
    bands.collect()
}
