//! Everyone who has something to collect, with a line to sign for it.

use gyoji_rules::{Currency, Money};

use super::parts::{nothing_to_list, with_note};
use super::results::{Placing, money_format, push_notices};
use crate::pdf::block::Block;
use crate::pdf::pages::Pages;
use crate::pdf::table::{Column, Table, Width};
use crate::pdf::theme::{BODY, GOLD, INK_RULE, LABEL, Rule, TIGHT_GAP};
use crate::words::Words;
use crate::{ResultRow, Results};

const ROW_HEIGHT: f32 = 34.0;
const SIGNATURE_WIDTH: f32 = 130.0;
const WIDEST_AMOUNT: f32 = 72.0;
const LINE_TO_SIGN: Rule = Rule { thickness: 0.5, ..INK_RULE };

pub(super) fn lay_out(pages: &mut Pages, results: &Results, currency: Currency, words: &Words) {
    let money = money_format(results, currency);
    let prize_of = |row: &ResultRow| row.prize.unwrap_or_default();
    let has_won = |row: &&ResultRow| row.floor.award.is_some() || prize_of(row) + row.floor.bounties > Money::ZERO;
    let winners: Vec<_> = results.rows.iter().filter(has_won).collect();
    push_notices(pages, results, words);
    if winners.is_empty() {
        return pages.push(nothing_to_list(words.handouts.no_winners, pages.width()));
    }

    let amounts = |prize: Money, bounties: Money| [prize, bounties, prize + bounties].map(|it| money.unless_zero(it));
    let sums =
        amounts(winners.iter().map(|row| prize_of(row)).sum(), winners.iter().map(|row| row.floor.bounties).sum());
    let fitted = |label, index: usize| Column::fitted(label, sums[index..=index].iter(), BODY.bold(), WIDEST_AMOUNT);
    let has_awards = results.floor.has_awards;
    let columns = [
        Column::right(words.place, Width::Points(46.0)),
        Column::left(words.name, Width::Share(1.0)),
        if has_awards { Column::right(words.prize, Width::Share(0.8)) } else { fitted(words.prize, 0) },
        fitted(words.floor.bounties, 1),
        fitted(words.total, 2).shown_if(!sums[1].is_empty()),
        Column::right(words.handouts.signature, Width::Points(SIGNATURE_WIDTH)),
    ];
    let table = Table::new(columns, pages.width(), ROW_HEIGHT);
    let gold = BODY.bold().coloured(GOLD);
    let part = if sums[1].is_empty() { gold } else { BODY };
    let rows = winners.iter().map(|row| {
        let Placing { place, prize, .. } = Placing::of(row, results.progress, money, words);
        let [_, bounties, total] = amounts(prize_of(row), row.floor.bounties);
        let name = with_note(&row.name, words.floor.remark(row.floor.remark));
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
        let cells = ["", words.total, &sums[0], &sums[1], &sums[2], ""];
        rows.push(table.unruled_row(cells.map(|cell| (cell, BODY.bold()))));
    }
    pages.list(&table.header(LABEL), rows, 1);

    let width = pages.column_width(2);
    let witnesses = [words.handouts.paid_out_by, words.handouts.checked_by].map(|label| {
        let room = Block::space(1.5 * ROW_HEIGHT);
        Block::stack([
            room,
            Block::rule(width, LINE_TO_SIGN),
            Block::space(TIGHT_GAP),
            Block::text(label, LABEL, width),
        ])
    });
    pages.push(Block::across(witnesses, pages.column_step(2)));
}
