//! The cash sheet: the two sides of the books, and the lists that they come from.

mod lists;

use gyoji_rules::mtt::CashSheet;
use gyoji_rules::{Currency, Money};

use super::parts::{DETAIL, Fact, facts, notice};
use crate::figures::MoneyFormat;
use crate::pdf::block::Block;
use crate::pdf::pages::Pages;
use crate::pdf::table::{Column, Table, Width};
use crate::pdf::text::Style;
use crate::pdf::theme::{BODY, FIGURE, GAP, INK_RULE, LABEL, SUBHEAD, TIGHT_GAP};
use crate::words::Words;
use crate::{Cash, Progress};

const ROW_HEIGHT: f32 = 19.0;

pub(super) fn lay_out(pages: &mut Pages, cash: &Cash, currency: Currency, words: &Words) {
    let (totals, money) = (&cash.totals, MoneyFormat::covering(currency, amounts(cash)));
    match cash.progress {
        Progress::InPlay => pages.push(notice(words.floor.in_play_notice, pages.width())),
        Progress::Cancelled => pages.push(notice(words.cancelled_notice, pages.width())),
        Progress::Finished => {}
    }
    let figures = [
        (words.floor.money_in, totals.money_in),
        (words.floor.handed_over, totals.handed_over),
        (words.floor.in_the_drawer, totals.in_the_drawer),
    ];
    pages.push(facts(pages, &figures.map(|(label, it)| Fact { label, value: money.printed(it), style: FIGURE })));
    pages.gap();
    pages.push(sides(pages, totals, money, words).then(Block::space(TIGHT_GAP)));
    pages.push(match totals.total_in - totals.total_out {
        Money::ZERO => Block::text(words.floor.balances, DETAIL, pages.width()),
        difference => {
            let text = (words.floor.does_not_balance)(&money.printed(difference.max(-difference)));
            Block::space(GAP).then(notice(&text, pages.width()))
        }
    });
    lists::sales(pages, &totals.sales, money, words);
    lists::accounts(pages, &cash.accounts, money, words);
    lists::knockouts(pages, &cash.knockouts, money, words);
}

/// Every other amount on the sheet is a sum of these.
fn amounts(cash: &Cash) -> impl Iterator<Item = Money> {
    let CashSheet { cash_taken, tickets_taken, still_owed, overlay, prizes, bounties, fees, refunds, .. } = cash.totals;
    [cash_taken, tickets_taken, still_owed, overlay, prizes, bounties, fees, refunds, cash.totals.handed_over]
        .into_iter()
        .chain([cash.totals.in_the_drawer])
        .chain(cash.totals.sales.iter().map(|sale| sale.each))
        .chain(cash.accounts.iter().flat_map(|it| [it.paid, it.owes, it.bounties_won, it.prize, it.due]))
        .chain(cash.knockouts.iter().map(|line| line.bounty))
}

fn sides(pages: &Pages, totals: &CashSheet, money: MoneyFormat, words: &Words) -> Block {
    let (floor, width) = (&words.floor, pages.column_width(2));
    let side = |title, lines: [(&str, Money); 4], total| {
        let columns = [Column::left(title, Width::Share(1.0)), Column::right("", Width::Share(1.0))];
        let table = Table::new(columns, width, ROW_HEIGHT);
        let rows =
            lines.map(|(label, amount)| table.row([(label, BODY), (&money.printed(amount), quiet_if_zero(amount))]));
        let total = table.unruled_row([(words.total, SUBHEAD), (&money.printed(total), SUBHEAD)]);
        Block::stack([table.header(LABEL), Block::stack(rows), Block::rule(width, INK_RULE), total])
    };
    let came_in = [
        (floor.cash_taken, totals.cash_taken),
        (floor.tickets_taken, totals.tickets_taken),
        (floor.still_owed, totals.still_owed),
        (floor.overlay, totals.overlay),
    ];
    let goes_out = [
        (floor.awards, totals.prizes),
        (floor.bounties, totals.bounties),
        (floor.fees, totals.fees),
        (floor.refunds, totals.refunds),
    ];
    let sides = [side(floor.side_in, came_in, totals.total_in), side(floor.side_out, goes_out, totals.total_out)];
    Block::across(sides, pages.column_step(2))
}

fn quiet_if_zero(amount: Money) -> Style {
    if amount == Money::ZERO { DETAIL } else { BODY }
}
