//! Everyone who has something to collect, with a line to sign for it.

use gyoji_rules::{Currency, Money};
use gyoji_words::Words;
use gyoji_words::messages::{cash, desk, handouts, sheets};

use super::parts::push_empty_list;
use super::results::{PlaceCells, money_format, push_notices};
use crate::pdf::block::Block;
use crate::pdf::pages::Pages;
use crate::pdf::table::{Column, Table, Width};
use crate::pdf::theme::{BODY, GOLD, INK_RULE, LABEL, Rule, TIGHT_GAP};
use crate::{ResultRow, Results, wording};

const ROW_HEIGHT: f32 = 34.0;
const SIGNATURE_WIDTH: f32 = 130.0;
const WIDEST_AMOUNT: f32 = 72.0;
const LINE_TO_SIGN: Rule = Rule { thickness: 0.5, ..INK_RULE };

pub(super) fn lay_out(pages: &mut Pages, results: &Results, currency: Currency, words: &Words) {
    let money = money_format(results, currency, words);
    let prize_of = |row: &ResultRow| row.prize.unwrap_or_default();
    let has_won = |row: &&ResultRow| row.extras.award.is_some() || prize_of(row) + row.extras.bounties > Money::ZERO;
    let winners: Vec<_> = results.rows.iter().filter(has_won).collect();
    push_notices(pages, results, words);
    if winners.is_empty() {
        return push_empty_list(pages, &words.say(handouts::NO_WINNERS));
    }

    let amounts = |prize: Money, bounties: Money| [prize, bounties, prize + bounties].map(|it| money.unless_zero(it));
    let sums =
        amounts(winners.iter().map(|row| prize_of(row)).sum(), winners.iter().map(|row| row.extras.bounties).sum());
    let fitted = |label, index: usize| Column::fitted(label, sums[index..=index].iter(), BODY.bold(), WIDEST_AMOUNT);
    let has_awards = results.extras.has_awards;
    let columns = [
        Column::right(words.say(desk::PLACE), Width::Points(46.0)),
        Column::left(words.say(sheets::NAME), Width::Share(1.0)),
        if has_awards {
            Column::right(words.say(desk::PRIZE), Width::Share(0.8))
        } else {
            fitted(words.say(desk::PRIZE), 0)
        },
        fitted(words.say(cash::BOUNTIES), 1),
        fitted(words.say(sheets::TOTAL), 2).shown_if(!sums[1].is_empty()),
        Column::right(words.say(handouts::SIGNATURE), Width::Points(SIGNATURE_WIDTH)),
    ];
    let table = Table::new(columns, pages.width(), ROW_HEIGHT);
    let gold = BODY.bold().coloured(GOLD);
    let part = if sums[1].is_empty() { gold } else { BODY };
    let rows = winners.iter().map(|row| {
        let PlaceCells { place, prize, .. } = PlaceCells::of(row, results.status, money, words);
        let [_, bounties, total] = amounts(prize_of(row), row.extras.bounties);
        let name = wording::with_note(words, &row.name, wording::remark(words, row));
        let row = table.row([
            (&place, BODY),
            (&name, BODY.bold()),
            (&prize, part),
            (&bounties, part),
            (&total, gold),
            ("", BODY),
        ]);
        let bottom = row.height() - LINE_TO_SIGN.thickness;
        row.with(pages.width() - SIGNATURE_WIDTH, bottom, Block::rule(SIGNATURE_WIDTH, LINE_TO_SIGN))
    });
    let mut rows: Vec<_> = rows.collect();
    if !has_awards {
        let cells = ["", &words.say(sheets::TOTAL), &sums[0], &sums[1], &sums[2], ""];
        rows.push(table.unruled_row(cells.map(|cell| (cell, BODY.bold()))));
    }
    pages.list(&table.header(LABEL), rows, 1);

    let width = pages.column_width(2);
    let witnesses = [words.say(handouts::PAID_OUT_BY), words.say(handouts::CHECKED_BY)].map(|label| {
        let space = Block::space(1.5 * ROW_HEIGHT);
        Block::stack([
            space,
            Block::rule(width, LINE_TO_SIGN),
            Block::space(TIGHT_GAP),
            Block::text(&label, LABEL, width),
        ])
    });
    pages.push(Block::across(witnesses, pages.column_step(2)));
}
