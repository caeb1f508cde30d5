//! A Sit & Go's levels, what each multiplier pays, and how deep each starting stack is at each level.

use std::array;
use std::collections::BTreeSet;

use gyoji_rules::{Chips, Currency, ScheduledPeriod};
use gyoji_words::messages::{common, settings, sheets, sng};
use gyoji_words::{MoneyFormat, Words};

use super::parts::{Labelled, labelled_row, rated, section};
use super::structure::{ante, ante_terms};
use crate::SitAndGoStructure;
use crate::pdf::block::Block;
use crate::pdf::pages::Pages;
use crate::pdf::table::{Column, DASH, Table, Width};
use crate::pdf::text::Style;
use crate::pdf::theme::{BODY, FIGURE, GOLD, GREY, INK_RULE, LABEL};

/// Small enough for the standard game to fit one page of Letter.
const CELL: Style = BODY.sized(9.0);
const ROW_HEIGHT: f32 = 15.2;
const LEVEL_COLUMNS: usize = 2;
const LEVELS_ACROSS: usize = 13;

pub(super) fn lay_out(pages: &mut Pages, sheet: &SitAndGoStructure, currency: Currency, words: &Words) {
    let prizes = sheet.multipliers.iter().flat_map(|row| row.payouts.iter().copied());
    let money = words.figures.money_format(currency, prizes.chain([sheet.buy_in]));
    let ante = ante_terms(&sheet.structure, sheet.ante_payer, words).unwrap_or_else(|| words.say(settings::NONE));
    let terms = [
        Labelled { label: words.say(settings::BUY_IN), value: money.amount(sheet.buy_in), style: FIGURE },
        rated(sheet.rated, words),
        Labelled { label: words.say(settings::COLUMN_ANTE), value: ante, style: BODY.bold() },
    ];
    pages.push(labelled_row(pages, &terms));
    pages.gap();
    levels(pages, sheet, words);
    multipliers(pages, sheet, money, words);
    depths(pages, sheet, words);
}

fn levels(pages: &mut Pages, sheet: &SitAndGoStructure, words: &Words) {
    let columns = [
        Column::right(words.say(settings::COLUMN_LEVEL), Width::Points(26.0)),
        Column::right(words.say(settings::COLUMN_SMALL_BLIND), Width::Share(1.0)),
        Column::right(words.say(settings::COLUMN_BIG_BLIND), Width::Share(1.0)),
        Column::right(words.say(settings::COLUMN_ANTE), Width::Share(1.0)),
        Column::right(words.say(sheets::MINUTES), Width::Points(40.0)),
    ];
    let table = Table::new(columns, pages.column_width(LEVEL_COLUMNS), ROW_HEIGHT);
    let rows = sheet.structure.schedule().map(|scheduled| level_row(&table, scheduled, words));
    pages.list(&table.header(LABEL), rows.collect(), LEVEL_COLUMNS);
}

fn level_row(table: &Table<5>, scheduled: ScheduledPeriod, words: &Words) -> Block {
    let minutes = words.number(scheduled.period.minutes());
    let Some((level, blinds)) = scheduled.level.zip(scheduled.period.blinds()) else {
        let blank = ("", CELL);
        return table.row([(&words.say(common::BREAK), CELL.bold()), blank, blank, blank, (&minutes, CELL)]);
    };
    table.row([
        (&level.to_string(), CELL.coloured(GREY)),
        (&words.number(blinds.small_blind.0), CELL.bold()),
        (&words.number(blinds.big_blind.0), CELL.bold()),
        (&ante(blinds, words), CELL),
        (&minutes, CELL),
    ])
}

fn multipliers(pages: &mut Pages, sheet: &SitAndGoStructure, money: MoneyFormat, words: &Words) {
    let [first, second, third] = [1, 2, 3].map(|place| Column::right(words.ordinal(place), Width::Share(4.0)));
    let columns = [
        Column::right(words.say(sng::MULTIPLIER), Width::Points(56.0)),
        Column::right(words.say(sheets::CHANCE), Width::Share(2.0)),
        Column::right(words.say(common::STARTING_CHIPS), Width::Share(4.0)),
        first,
        second,
        third,
    ];
    let table = Table::new(columns, pages.width(), ROW_HEIGHT);
    let rows = sheet.multipliers.iter().map(|row| {
        let prize = |place: usize| row.payouts.get(place).map_or(DASH.to_owned(), |&prize| money.amount(prize));
        table.row([
            (&words.figures.multiplier(row.multiplier), CELL.bold()),
            (&words.say(sheets::Percent { number: &words.figures.decimal(row.chance_in_a_million, 4) }), CELL),
            (&words.number(row.starting_chips.0), CELL),
            (&prize(0), CELL.bold().coloured(GOLD)),
            (&prize(1), CELL.coloured(GOLD)),
            (&prize(2), CELL.coloured(GOLD)),
        ])
    });
    section(pages, &words.say(sheets::MULTIPLIERS_AND_PRIZES), &table.header(LABEL), rows.collect(), 1);
}

/// The depth of each starting stack at each level, with a row per stack and a column per level. A long structure
/// continues in further tables.
fn depths(pages: &mut Pages, sheet: &SitAndGoStructure, words: &Words) {
    let stacks: BTreeSet<Chips> = sheet.multipliers.iter().map(|row| row.starting_chips).collect();
    let levels: Vec<_> = sheet.structure.schedule().filter_map(|row| row.level.zip(row.period.blinds())).collect();
    let width = |column| if column == 0 { Width::Points(56.0) } else { Width::Share(1.0) };
    let columns: [_; LEVELS_ACROSS + 1] = array::from_fn(|column| Column::right("", width(column)));
    let table = Table::new(columns, pages.width(), ROW_HEIGHT);

    for levels in levels.chunks(LEVELS_ACROSS) {
        let numbers: Vec<_> = levels.iter().map(|(level, _)| level.to_string()).collect();
        let header = table.unruled_row(cells((&words.say(common::STARTING_CHIPS), LABEL), &numbers, LABEL));
        let rows = stacks.iter().map(|&stack| {
            let depths: Vec<_> =
                levels.iter().map(|(_, blinds)| in_big_blinds(stack, blinds.big_blind, words)).collect();
            table.row(cells((&words.number(stack.0), CELL.bold()), &depths, CELL))
        });
        section(
            pages,
            &words.say(sheets::STACK_DEPTHS),
            &header.then(Block::rule(pages.width(), INK_RULE)),
            rows.collect(),
            1,
        );
    }
}

fn cells<'a, const N: usize>(first: (&'a str, Style), rest: &'a [String], style: Style) -> [(&'a str, Style); N] {
    array::from_fn(|column| match column.checked_sub(1) {
        None => first,
        Some(index) => (rest.get(index).map_or("", String::as_str), style),
    })
}

/// To the nearest tenth.
fn in_big_blinds(Chips(stack): Chips, Chips(big_blind): Chips, words: &Words) -> String {
    let (stack, big_blind) = (i128::from(stack), i128::from(big_blind.max(1)));
    words.figures.decimal((stack * 20 + big_blind) / (big_blind * 2), 1)
}
