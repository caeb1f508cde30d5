//! A slip for each player: what they bought, and how it was paid.

use gyoji_rules::Money;
use gyoji_rules::mtt::Tender;

use super::cards;
use crate::Receipt;
use crate::figures::{MoneyFormat, grouped};
use crate::pdf::block::Block;
use crate::pdf::frame::Frame;
use crate::pdf::sheets::parts::with_note;
use crate::pdf::table::{Column, Table, Width};
use crate::pdf::text::Style;
use crate::pdf::theme::{BODY, LABEL, TIGHT_GAP, VERMILION, WINNER};

const ROWS: usize = 4;
const ROW_HEIGHT: f32 = 15.0;
const LINE: Style = BODY.sized(9.0);

pub(in crate::pdf) fn pages(frame: &Frame, receipts: &[Receipt]) -> Vec<Block> {
    cards::pages(frame, receipts.iter().map(|receipt| body(frame, receipt)).collect(), ROWS)
}

fn body(frame: &Frame, receipt: &Receipt) -> Block {
    let (width, words) = (cards::width(frame), frame.words);
    let (floor, own) = (&words.floor, &words.handouts);
    let amounts = receipt.bought.iter().map(|sale| sale.amount);
    let money = MoneyFormat::covering(frame.heading.currency, amounts.clone().chain([receipt.paid]));
    let columns = [
        Column::left(floor.item, Width::Share(3.0)),
        Column::right(floor.count, Width::Points(26.0)),
        Column::right(floor.amount, Width::Share(2.0)),
    ];
    let table = Table::new(columns, width, ROW_HEIGHT);
    let bought = receipt.bought.iter().map(|sale| {
        let note = if sale.tender == Tender::Cash { "" } else { floor.tender(sale.tender) };
        let item = with_note(words.item(sale.item), note);
        table.row([(&item, LINE), (&grouped(sale.count), LINE), (&money.printed(sale.amount), LINE)])
    });

    let sum = |label, amount, style| table.unruled_row([(label, style), ("", style), (&money.printed(amount), style)]);
    let by_ticket: Money = receipt.bought.iter().filter(|it| it.tender == Tender::Ticket).map(|it| it.amount).sum();
    let open = LINE.bold().coloured(VERMILION);
    let payments = [
        (own.paid_by_ticket, by_ticket, LINE),
        (own.paid_in_cash, receipt.paid, LINE),
        (own.still_owing, receipt.owes, open),
        (own.to_hand_back, -receipt.owes, open),
    ];
    let payments = payments.into_iter().filter(|&(_, amount, _)| amount > Money::ZERO);
    Block::stack([
        Block::text(&(own.receipt)(&receipt.number), LABEL, width),
        Block::text(&receipt.name, WINNER, width),
        Block::space(TIGHT_GAP),
        table.header(LABEL),
        Block::stack(bought),
        sum(words.total, amounts.sum(), BODY.bold()),
        Block::stack(payments.map(|(label, amount, style)| sum(label, amount, style))),
        Block::space(TIGHT_GAP),
        Block::text(&(words.printed_at)(frame.heading.printed_at.naive_local()), LABEL.sized(7.0), width),
    ])
}
