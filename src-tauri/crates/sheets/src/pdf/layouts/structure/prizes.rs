//! The prizes on a structure sheet. Places that win the same share a line.

use gyoji_words::messages::{cash, common, desk, sheets};
use gyoji_words::{MoneyFormat, Words};

use crate::pdf::layouts::parts::section;
use crate::pdf::pages::Pages;
use crate::pdf::table::{Column, DASH, Table, Width};
use crate::pdf::text::Line;
use crate::pdf::theme::{BODY, GOLD, LABEL};
use crate::{StructureSheet, wording};

const ROW_HEIGHT: f32 = 18.0;
const PLACE_WIDTH: f32 = 34.0;

pub(super) fn lay_out(pages: &mut Pages, sheet: &StructureSheet, money: MoneyFormat, words: &Words) {
    let (title, prizes, columns): (_, Vec<_>, _) = match &sheet.extras.awards {
        Some(awards) => (words.say(cash::PRIZES), awards.iter().map(|award| wording::award(words, award)).collect(), 2),
        None => {
            (words.say(sheets::PRIZES_SO_FAR), sheet.payouts.iter().map(|&prize| money.unless_zero(prize)).collect(), 3)
        }
    };
    let bands = bands(&prizes, words);
    if bands.is_empty() {
        return;
    }
    let widest = bands.iter().map(|(places, _)| Line::new(places, BODY).width().ceil()).fold(PLACE_WIDTH, f32::max);
    let layout = [
        Column::right(words.say(desk::PLACE), Width::Points(widest)),
        Column::right(words.say(desk::PRIZE), Width::Share(1.0)),
    ];
    let table = Table::new(layout, pages.column_width(columns), ROW_HEIGHT);
    let rows = bands.iter().map(|&(ref places, prize)| {
        table.row([(places, BODY), (if prize.is_empty() { DASH } else { prize }, BODY.bold().coloured(GOLD))])
    });
    section(pages, &title, &table.header(LABEL), rows.collect(), columns);
}

/// Groups the places that win the same, such as `10th–12th`, each with its prize.
fn bands<'a>(prizes: &'a [String], words: &Words) -> Vec<(String, &'a str)> {
    let mut last = 0;
    let bands = prizes.chunk_by(PartialEq::eq).map(|equal| {
        let first = last + 1;
        last += equal.len() as u32;
        let places = if first == last {
            words.ordinal(first)
        } else {
            words.say(common::Places { first: first.into(), last: last.into() })
        };
        (places, equal[0].as_str())
    });
    bands.collect()
}
