//! What was sold, each player's account, and who knocked out whom. An empty list is left out.

use gyoji_rules::mtt::{Account, KnockoutLine, Paying, Sale};

use super::ROW_HEIGHT;
use crate::figures::{MoneyFormat, grouped};
use crate::pdf::pages::Pages;
use crate::pdf::sheets::parts::{DETAIL, count_or_blank, section, with_note};
use crate::pdf::table::{Column, Table, Width};
use crate::pdf::text::Style;
use crate::pdf::theme::{BODY, GOLD, GREY, LABEL, VERMILION};
use crate::words::Words;

const AMOUNT: Width = Width::Points(90.0);
/// An account has up to nine columns.
const SMALL: Style = BODY.sized(9.5);

pub(super) fn sales(pages: &mut Pages, sales: &[Sale], money: MoneyFormat, words: &Words) {
    if sales.is_empty() {
        return;
    }
    let floor = &words.floor;
    let columns = [
        Column::left(floor.item, Width::Share(1.0)),
        Column::left(floor.paid_by, Width::Share(1.0)),
        Column::right(floor.count, Width::Points(40.0)),
        Column::right(floor.each, AMOUNT),
        Column::right(floor.amount, AMOUNT),
    ];
    let table = Table::new(columns, pages.width(), ROW_HEIGHT);
    let rows = sales.iter().map(|sale| {
        table.row([
            (words.item(sale.item), BODY),
            (floor.tender(sale.tender), BODY.coloured(GREY)),
            (&grouped(sale.count), BODY),
            (&money.printed(sale.each), BODY),
            (&money.printed(sale.amount), BODY.bold()),
        ])
    });
    section(pages, floor.sold, &table.header(LABEL), rows.collect(), 1);
}

pub(super) fn accounts(pages: &mut Pages, accounts: &[Account], money: MoneyFormat, words: &Words) {
    if accounts.is_empty() {
        return;
    }
    let (floor, gold, open) = (&words.floor, SMALL.coloured(GOLD), SMALL.bold().coloured(VERMILION));
    let cells: Vec<_> = accounts.iter().map(|account| account_cells(account, money, words)).collect();
    let looks = [
        (words.name, SMALL),
        (floor.entries, SMALL),
        (floor.rebuys, SMALL),
        (floor.add_ons, SMALL),
        (floor.paid, SMALL),
        (floor.owes, open),
        (floor.bounties, gold),
        (words.prize, gold),
        (floor.due, open),
    ];
    let widest = if accounts.iter().any(|account| account.award.is_some()) { 76.0 } else { 50.0 };
    let columns: [Column; 9] = std::array::from_fn(|index| match (index, looks[index]) {
        (0, (label, _)) => Column::left(label, Width::Share(1.0)),
        (_, (label, style)) => Column::fitted(label, cells.iter().map(|row| &row[index]), style, widest),
    });
    let table = Table::new(columns, pages.width(), ROW_HEIGHT);
    let rows = cells.iter().map(|row| table.row(std::array::from_fn(|index| (row[index].as_str(), looks[index].1))));
    section(pages, floor.accounts, &table.header(LABEL), rows.collect(), 1);
}

fn account_cells(account: &Account, money: MoneyFormat, words: &Words) -> [String; 9] {
    let note = match account.paying {
        Paying::Ticket => words.floor.ticket,
        Paying::Free => words.floor.free,
        Paying::Paid | Paying::Owing => "",
    };
    let award = account.award.as_ref().map(|award| words.floor.award(award));
    [
        with_note(&account.person.name, note),
        count_or_blank(account.entries),
        count_or_blank(account.rebuys),
        count_or_blank(account.add_ons),
        money.printed(account.paid),
        money.unless_zero(account.owes),
        money.unless_zero(account.bounties_won),
        award.clone().unwrap_or_else(|| money.unless_zero(account.prize)),
        award.filter(|_| account.is_award_due).unwrap_or_else(|| money.unless_zero(account.due)),
    ]
}

pub(super) fn knockouts(pages: &mut Pages, knockouts: &[KnockoutLine], money: MoneyFormat, words: &Words) {
    if knockouts.is_empty() {
        return;
    }
    let floor = &words.floor;
    let columns = [
        Column::left(floor.knocked_out, Width::Share(1.0)),
        Column::left(floor.knocked_out_by, Width::Share(1.0)),
        Column::right(floor.bounty, AMOUNT),
    ];
    let table = Table::new(columns, pages.width(), ROW_HEIGHT);
    let rows = knockouts.iter().map(|line| {
        let names = line.by.iter().map(|by| by.name.as_str()).collect::<Vec<_>>().join(floor.list_separator);
        let by = if names.is_empty() { (floor.nobody_named, DETAIL) } else { (names.as_str(), BODY) };
        table.row([(&line.player.name, BODY), by, (&money.printed(line.bounty), BODY.coloured(GOLD))])
    });
    section(pages, floor.who_knocked_out_whom, &table.header(LABEL), rows.collect(), 1);
}
