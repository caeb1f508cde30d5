//! A slip for each player: what they bought, and how it was paid.

use gyoji_rules::Money;
use gyoji_rules::mtt::Tender;
use gyoji_words::Label;
use gyoji_words::messages::{cash, cash_sheet, handouts, league, sheets};

use super::cards;
use crate::pdf::block::Block;
use crate::pdf::page_frame::PageFrame;
use crate::pdf::table::{Column, Table, Width};
use crate::pdf::text::Style;
use crate::pdf::theme::{BODY, LABEL, TIGHT_GAP, VERMILION, WINNER};
use crate::{Receipt, wording};

const ROWS: usize = 4;
const ROW_HEIGHT: f32 = 15.0;
const LINE: Style = BODY.sized(9.0);

pub(in crate::pdf) fn pages(frame: &PageFrame, receipts: &[Receipt]) -> Vec<Block> {
    cards::pages(frame, receipts.iter().map(|receipt| body(frame, receipt)).collect(), ROWS)
}

fn body(frame: &PageFrame, receipt: &Receipt) -> Block {
    let (code, code_width) = cards::players_code(frame);
    let (width, words) = (cards::width(frame) - code_width, frame.words);
    let amounts = receipt.bought.iter().map(|sale| sale.amount);
    let money = words.figures.money_format(frame.heading.currency, amounts.clone().chain([receipt.paid]));
    let columns = [
        Column::left(words.say(cash_sheet::ITEM), Width::Share(3.0)),
        Column::right(words.say(cash::COUNT), Width::Points(26.0)),
        Column::right(words.say(cash::AMOUNT), Width::Share(2.0)),
    ];
    let table = Table::new(columns, width, ROW_HEIGHT);
    let bought = receipt.bought.iter().map(|sale| {
        let note = (sale.tender != Tender::Cash).then(|| wording::tender(words, sale.tender));
        let item = wording::with_note(words, &wording::item(words, sale), note);
        table.row([(&item, LINE), (&words.number(sale.count), LINE), (&money.amount(sale.amount), LINE)])
    });

    let sum = |label: Label, amount, style| {
        table.unruled_row([(&words.say(label), style), ("", style), (&money.amount(amount), style)])
    };
    let by_ticket: Money = receipt.bought.iter().filter(|it| it.tender == Tender::Ticket).map(|it| it.amount).sum();
    let open = LINE.bold().coloured(VERMILION);
    let payments = [
        (handouts::PAID_BY_TICKET, by_ticket, LINE),
        (handouts::PAID_IN_CASH, receipt.paid, LINE),
        (handouts::STILL_OWING, receipt.owes, open),
        (handouts::TO_HAND_BACK, -receipt.owes, open),
    ];
    let payments = payments.into_iter().filter(|&(_, amount, _)| amount > Money::ZERO);
    let deductions = receipt
        .deductions
        .iter()
        .map(|it| format!("{} {}", it.name, wording::basis(words, it, frame.heading.currency)));
    let deductions =
        (!receipt.deductions.is_empty()).then(|| words.say(league::ComesOffThePool { list: &words.list(deductions) }));
    Block::stack([
        Block::text(&words.say(handouts::Receipt { number: &receipt.number }), LABEL, width),
        Block::text(&receipt.name, WINNER, width),
        Block::space(TIGHT_GAP),
        table.header(LABEL),
        Block::stack(bought),
        sum(sheets::TOTAL, amounts.sum(), BODY.bold()),
        Block::stack(payments.map(|(label, amount, style)| sum(label, amount, style))),
        Block::space(TIGHT_GAP),
        Block::stack(deductions.map(|text| Block::paragraph(&text, LABEL.sized(7.0), width))),
        Block::text(&frame.printed_at(), LABEL.sized(7.0), width),
    ])
    .with(width, 0.0, code)
}
