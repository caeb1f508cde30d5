//! The terms of the tournament, its levels and breaks, and its prizes.

use gyoji_rules::{AntePayer, Blinds, Chips, Currency, ScheduledPeriod, Structure};

use super::parts::{Fact, facts, facts_in_columns, nothing_to_list};
use super::{prizes, terms};
use crate::StructureSheet;
use crate::figures::{MoneyFormat, grouped, hours_and_minutes};
use crate::pdf::block::{Align, Block};
use crate::pdf::pages::Pages;
use crate::pdf::table::{Column, DASH, Table, Width};
use crate::pdf::text::Line;
use crate::pdf::theme::{ACCENT, ACCENT_RULE, BODY, FIGURE, GAP, GREY, HAIRLINE, LABEL, TIGHT_GAP, TINT};
use crate::words::Words;

const ROW_HEIGHT: f32 = 18.0;
const LEVEL_WIDTH: f32 = 34.0;

pub(super) fn lay_out(pages: &mut Pages, sheet: &StructureSheet, currency: Currency, words: &Words) {
    let money = MoneyFormat::covering(currency, sheet.payouts.iter().copied().chain(terms::amounts(sheet)));
    pages.push(facts_in_columns(pages, &figures(sheet, money, words), terms::ACROSS).then(Block::space(GAP)));
    if let Some(parts) = terms::parts_of_the_price(pages, sheet, money, words) {
        pages.push(parts.then(Block::space(GAP)));
    }
    pages.push(facts(pages, &terms(sheet, words)));
    if let Some(offers) = terms::offers(pages, sheet, money, words) {
        pages.push(Block::space(GAP).then(offers));
    }
    pages.gap();
    schedule(pages, sheet, words);
    prizes::lay_out(pages, sheet, money, words);
}

fn figures(sheet: &StructureSheet, money: MoneyFormat, words: &Words) -> Vec<Fact> {
    let floor = &sheet.floor;
    let figures = [
        (words.buy_in, floor.awards.is_none().then(|| money.printed(terms::entry_cost(sheet.buy_in, floor)))),
        (words.starting_chips, Some(grouped(sheet.starting_chips.0))),
        (words.table_size, (!floor.is_clock_only).then(|| (words.seats)(sheet.table_size))),
    ];
    figures.into_iter().filter_map(|(label, value)| Some(Fact { label, value: value?, style: FIGURE })).collect()
}

fn terms(sheet: &StructureSheet, words: &Words) -> [Fact; 3] {
    let late_registration = last_registration_level(sheet).map(words.through_level);
    let re_entry = last_re_entry_level(sheet).map(|level| (words.re_entry_terms)(sheet.max_reentries, level));
    let ante = ante_terms(&sheet.structure, sheet.ante_payer, words);
    [(words.late_registration, late_registration), (words.re_entry, re_entry), (words.ante, ante)]
        .map(|(label, value)| Fact { label, value: value.unwrap_or_else(|| words.none.to_owned()), style: BODY.bold() })
}

/// Who pays the ante, if any level has one.
pub(super) fn ante_terms(structure: &Structure, payer: AntePayer, words: &Words) -> Option<String> {
    let has_antes = structure.0.iter().filter_map(|period| period.blinds()).any(|blinds| blinds.ante != Chips(0));
    has_antes.then(|| match payer {
        AntePayer::Everyone => words.everyone_antes.to_owned(),
        AntePayer::BigBlind => words.big_blind_antes.to_owned(),
    })
}

pub(super) fn ante(blinds: Blinds) -> String {
    if blinds.ante == Chips(0) { DASH.to_owned() } else { grouped(blinds.ante.0) }
}

fn last_registration_level(sheet: &StructureSheet) -> Option<u32> {
    level_up_to(sheet.late_registration_level, sheet)
}

fn last_re_entry_level(sheet: &StructureSheet) -> Option<u32> {
    level_up_to(sheet.reentry_level, sheet).filter(|_| sheet.max_reentries > 0)
}

/// A deadline set beyond the structure falls at its last level, and one set to 0 at none.
fn level_up_to(limit: u32, sheet: &StructureSheet) -> Option<u32> {
    sheet.structure.schedule().filter_map(|row| row.level).take_while(|&level| level <= limit).last()
}

fn schedule(pages: &mut Pages, sheet: &StructureSheet, words: &Words) {
    let width = pages.width();
    if sheet.structure.0.is_empty() {
        return pages.push(nothing_to_list(words.no_levels, width));
    }
    let columns = [
        Column::right(words.level, Width::Points(LEVEL_WIDTH)),
        Column::right(words.small_blind, Width::Share(4.0)),
        Column::right(words.big_blind, Width::Share(4.0)),
        Column::right(words.ante, Width::Share(4.0)),
        Column::right(words.minutes, Width::Share(4.0)),
        Column::right(words.elapsed, Width::Share(3.0)),
    ];
    let table = Table::new(columns, width, ROW_HEIGHT);
    let rows = (0..).zip(sheet.structure.schedule()).map(|(period, scheduled)| {
        let closing = scheduled.level.and_then(|level| closing_after(level, sheet, words));
        let end = closing.map_or_else(|| Block::rule(width, HAIRLINE), |text| deadline(text, width));
        let mut row = period_row(&table, scheduled, words, width);
        if let Some(colour_up) = sheet.floor.colour_ups.iter().find(|it| it.period == period) {
            // In the room that a break's blinds leave.
            let chips: Vec<_> = colour_up.chips.iter().map(|chip| grouped(chip.0)).collect();
            let note = Block::text(&(words.floor.race_off)(&chips.join(" · ")), BODY, width / 2.0);
            row = row.with(LEVEL_WIDTH + 2.0 * GAP, 0.0, note.centred_in(ROW_HEIGHT));
        }
        row.then(end)
    });
    pages.list(&table.header(LABEL), rows.collect(), 1);
}

fn period_row(table: &Table<6>, scheduled: ScheduledPeriod, words: &Words, width: f32) -> Block {
    let minutes = grouped(scheduled.period.minutes());
    let elapsed = hours_and_minutes(scheduled.starts_after);
    let quiet = BODY.coloured(GREY);
    let (Some(level), Some(blinds)) = (scheduled.level, scheduled.period.blinds()) else {
        let blank = ("", BODY);
        let label = (words.break_period, BODY.bold());
        let row = table.unruled_row([label, blank, blank, blank, (&minutes, BODY), (&elapsed, quiet)]);
        return Block::rectangle(width, row.height(), TINT).with(0.0, 0.0, row);
    };
    table.unruled_row([
        (&level.to_string(), quiet),
        (&grouped(blinds.small_blind.0), BODY.bold()),
        (&grouped(blinds.big_blind.0), BODY.bold()),
        (&ante(blinds), BODY),
        (&minutes, BODY),
        (&elapsed, quiet),
    ])
}

fn closing_after(level: u32, sheet: &StructureSheet, words: &Words) -> Option<&'static str> {
    match (last_registration_level(sheet) == Some(level), last_re_entry_level(sheet) == Some(level)) {
        (true, true) => Some(words.registration_and_re_entry_close),
        (true, false) => Some(words.registration_closes),
        (false, true) => Some(words.re_entry_closes),
        (false, false) => None,
    }
}

/// A line across the schedule, named at its right end.
fn deadline(text: &str, width: f32) -> Block {
    let style = LABEL.bold().coloured(ACCENT);
    let label = Block::aligned_text(text, style, width, Align::Right);
    let rule = Block::rule(width - Line::new(text, style).width() - TIGHT_GAP, ACCENT_RULE);
    let middle = (label.height() - rule.height()) / 2.0;
    label.with(0.0, middle, rule).then(Block::space(TIGHT_GAP / 2.0))
}
