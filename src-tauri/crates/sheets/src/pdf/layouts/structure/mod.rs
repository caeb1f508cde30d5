//! The terms of the tournament, its levels and breaks, and its prizes.

mod prices;
mod prizes;

use gyoji_rules::{AntePayer, Blinds, Chips, Currency, Period, ScheduledPeriod, Span, Structure};
use gyoji_words::messages::{cash, common, festival, settings, sheets};
use gyoji_words::{Label, MoneyFormat, Words};

use super::parts::{Labelled, labelled_columns, labelled_row, push_empty_list};
use crate::StructureSheet;
use crate::pdf::block::{Align, Block};
use crate::pdf::pages::Pages;
use crate::pdf::table::{Column, DASH, Table, Width};
use crate::pdf::text::Line;
use crate::pdf::theme::{ACCENT, ACCENT_RULE, BODY, FIGURE, GAP, GREY, HAIRLINE, LABEL, TIGHT_GAP, TINT};

const ROW_HEIGHT: f32 = 18.0;
const LEVEL_WIDTH: f32 = 34.0;

pub(super) fn lay_out(pages: &mut Pages, sheet: &StructureSheet, currency: Currency, words: &Words) {
    let money = words.figures.money_format(currency, sheet.payouts.iter().copied().chain(prices::amounts(sheet)));
    pages.push(labelled_columns(pages, &figures(sheet, money, words), prices::ACROSS).then(Block::space(GAP)));
    if let Some(parts) = prices::parts_of_the_price(pages, sheet, money, words) {
        pages.push(parts.then(Block::space(GAP)));
    }
    pages.push(labelled_row(pages, &terms(sheet, words)));
    for grid in
        [prices::offers(pages, sheet, money, words), prices::pool(pages, sheet, money, words)].into_iter().flatten()
    {
        pages.push(Block::space(GAP).then(grid));
    }
    pages.gap();
    schedule(pages, sheet, words);
    prizes::lay_out(pages, sheet, money, words);
}

fn figures(sheet: &StructureSheet, money: MoneyFormat, words: &Words) -> Vec<Labelled> {
    let extras = &sheet.extras;
    let figures = [
        (
            words.say(settings::BUY_IN),
            extras.awards.is_none().then(|| money.amount(prices::entry_cost(sheet.buy_in, extras))),
        ),
        (words.say(common::STARTING_CHIPS), Some(words.number(sheet.starting_chips.0))),
        (
            words.say(sheets::TABLE_SIZE),
            (!extras.is_clock_only).then(|| words.say(sheets::TableSeats { count: sheet.table_size.into() })),
        ),
    ];
    figures.into_iter().filter_map(|(label, value)| Some(Labelled { label, value: value?, style: FIGURE })).collect()
}

fn terms(sheet: &StructureSheet, words: &Words) -> [Labelled; 3] {
    let late_registration =
        last_registration_level(sheet).map(|level| words.say(sheets::ThroughLevel { level: level.into() }));
    let re_entry = last_re_entry_level(sheet)
        .map(|level| words.say(sheets::ReentryTerms { limit: sheet.max_reentries.into(), level: level.into() }));
    let ante = ante_terms(&sheet.structure, sheet.ante_payer, words);
    [
        (words.say(sheets::LATE_REGISTRATION), late_registration),
        (words.say(cash::ITEM_RE_ENTRY), re_entry),
        (words.say(settings::COLUMN_ANTE), ante),
    ]
    .map(|(label, value)| Labelled {
        label,
        value: value.unwrap_or_else(|| words.say(settings::NONE)),
        style: BODY.bold(),
    })
}

/// Who pays the ante, if any level has one.
pub(super) fn ante_terms(structure: &Structure, payer: AntePayer, words: &Words) -> Option<String> {
    let has_antes = structure.0.iter().filter_map(|period| period.blinds()).any(|blinds| blinds.ante != Chips(0));
    has_antes.then(|| match payer {
        AntePayer::Everyone => words.say(sheets::EVERYONE_ANTES),
        AntePayer::BigBlind => words.say(sheets::BIG_BLIND_ANTES),
    })
}

pub(super) fn ante(blinds: Blinds, words: &Words) -> String {
    if blinds.ante == Chips(0) { DASH.to_owned() } else { words.number(blinds.ante.0) }
}

fn last_registration_level(sheet: &StructureSheet) -> Option<u32> {
    level_up_to(sheet.late_registration_level, sheet)
}

fn last_re_entry_level(sheet: &StructureSheet) -> Option<u32> {
    level_up_to(sheet.reentry_level, sheet).filter(|_| sheet.max_reentries > 0)
}

/// The level at which a deadline falls: the last level if `limit` is beyond the structure, and `None` if it is 0.
fn level_up_to(limit: u32, sheet: &StructureSheet) -> Option<u32> {
    sheet.structure.schedule().filter_map(|row| row.level).take_while(|&level| level <= limit).last()
}

fn schedule(pages: &mut Pages, sheet: &StructureSheet, words: &Words) {
    let width = pages.width();
    if sheet.structure.0.is_empty() {
        return push_empty_list(pages, &words.say(sheets::NO_LEVELS));
    }
    let levels = || sheet.structure.0.iter().filter(|period| period.blinds().is_some());
    let any = |has: fn(Blinds) -> bool| levels().filter_map(Period::blinds).any(has);
    let has_games = levels().any(|level| level.name().is_some());
    let columns = [
        Column::right(words.say(settings::COLUMN_LEVEL), Width::Points(LEVEL_WIDTH)),
        Column::left(words.say(festival::GAME), Width::Share(8.0)).shown_if(has_games),
        Column::right(words.say(settings::COLUMN_SMALL_BLIND), Width::Share(4.0)),
        Column::right(words.say(settings::COLUMN_BIG_BLIND), Width::Share(4.0)),
        Column::right(words.say(settings::COLUMN_ANTE), Width::Share(4.0)),
        Column::right(words.say(festival::BRING_IN), Width::Share(4.0)).shown_if(any(|it| it.bring_in.is_some())),
        Column::right(words.say(festival::LIMITS), Width::Share(7.0)).shown_if(any(|it| it.limits.is_some())),
        Column::right(words.say(sheets::MINUTES), Width::Share(4.0)),
        Column::right(words.say(sheets::ELAPSED), Width::Share(3.0)),
    ];
    let table = Table::new(columns, width, ROW_HEIGHT);
    let rows = (0..).zip(sheet.structure.schedule()).map(|(period, scheduled)| {
        let closing = scheduled.level.and_then(|level| closing_after(level, sheet));
        let end = closing.map_or_else(|| Block::rule(width, HAIRLINE), |label| deadline(&words.say(label), width));
        let mut row = period_row(&table, &scheduled, words, width);
        // A break's name and its colour-up are written where a level would have its blinds.
        let colour_up = sheet.extras.colour_ups.iter().find(|it| it.period == period).map(|colour_up| {
            let chips = words.phrases(colour_up.chips.iter().map(|chip| words.number(chip.0)));
            words.say(sheets::ColourUp { chips: &chips })
        });
        let name = scheduled.period.name().filter(|_| scheduled.level.is_none());
        let note = name.into_iter().chain(colour_up.as_deref()).collect::<Vec<_>>().join(" · ");
        if !note.is_empty() {
            row = row.with(LEVEL_WIDTH + 2.0 * GAP, 0.0, Block::text(&note, BODY, width * 0.6).centred_in(ROW_HEIGHT));
        }
        row.then(end)
    });
    pages.list(&table.header(LABEL), rows.collect(), 1);
}

fn period_row(table: &Table<9>, scheduled: &ScheduledPeriod, words: &Words, width: f32) -> Block {
    let minutes = words.number(scheduled.period.minutes());
    let elapsed = hours_and_minutes(scheduled.starts_after);
    let quiet = BODY.coloured(GREY);
    let (Some(level), Some(blinds)) = (scheduled.level, scheduled.period.blinds()) else {
        let blank = ("", BODY);
        let label = words.say(common::BREAK);
        let row = table.unruled_row([
            (&label, BODY.bold()),
            blank,
            blank,
            blank,
            blank,
            blank,
            blank,
            (&minutes, BODY),
            (&elapsed, quiet),
        ]);
        return Block::rectangle(width, row.height(), TINT).with(0.0, 0.0, row);
    };
    let bet = |chips: Chips| if chips == Chips(0) { DASH.to_owned() } else { words.number(chips.0) };
    let limits = blinds.limits.map_or(DASH.to_owned(), |it| format!("{} / {}", bet(it.small_bet), bet(it.big_bet)));
    table.unruled_row([
        (&level.to_string(), quiet),
        (scheduled.period.name().unwrap_or_default(), BODY),
        (&bet(blinds.small_blind), BODY.bold()),
        (&bet(blinds.big_blind), BODY.bold()),
        (&ante(blinds, words), BODY),
        (&bet(blinds.bring_in.unwrap_or_default()), BODY),
        (&limits, BODY.bold()),
        (&minutes, BODY),
        (&elapsed, quiet),
    ])
}

fn closing_after(level: u32, sheet: &StructureSheet) -> Option<Label> {
    match (last_registration_level(sheet) == Some(level), last_re_entry_level(sheet) == Some(level)) {
        (true, true) => Some(sheets::REGISTRATION_AND_REENTRY_CLOSE),
        (true, false) => Some(sheets::REGISTRATION_CLOSES),
        (false, true) => Some(sheets::REENTRY_CLOSES),
        (false, false) => None,
    }
}

/// A line across the schedule, with its label at the right end.
fn deadline(text: &str, width: f32) -> Block {
    let style = LABEL.bold().coloured(ACCENT);
    let label = Block::aligned_text(text, style, width, Align::Right);
    let rule = Block::rule(width - Line::new(text, style).width() - TIGHT_GAP, ACCENT_RULE);
    let middle = (label.height() - rule.height()) / 2.0;
    label.with(0.0, middle, rule).then(Block::space(TIGHT_GAP / 2.0))
}

/// Such as `2:05`.
fn hours_and_minutes(span: Span) -> String {
    let minutes = span.0 / Span::minutes(1).0;
    format!("{}:{:02}", minutes / 60, minutes % 60)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hours_run_past_a_day() {
        assert_eq!(hours_and_minutes(Span::minutes(25 * 60 + 5)), "25:05");
    }
}
