//! What was sold, each player's account, and who knocked out whom. An empty list is left out.

use gyoji_rules::mtt::{Account, KnockoutLine, Sale};
use gyoji_rules::poker::{Paying, SidePrizeView};
use gyoji_rules::{Money, Person};
use gyoji_words::messages::{cash, cash_sheet, desk, league, settings, sheets};
use gyoji_words::{MoneyFormat, Words};

use crate::pdf::layouts::parts::{DETAIL, count_or_blank, section};
use crate::pdf::pages::Pages;
use crate::pdf::table::{Column, Table, Width};
use crate::pdf::text::Style;
use crate::pdf::theme::{BODY, GOLD, GREY, LABEL, VERMILION};
use crate::wording;

pub(super) const ROW_HEIGHT: f32 = 19.0;
const AMOUNT: Width = Width::Points(90.0);
/// Small type, since the table of accounts has up to nine columns.
const SMALL: Style = BODY.sized(9.5);

pub(super) fn sales(pages: &mut Pages, sales: &[Sale], money: MoneyFormat, words: &Words) {
    if sales.is_empty() {
        return;
    }
    let columns = [
        Column::left(words.say(cash_sheet::ITEM), Width::Share(1.0)),
        Column::left(words.say(cash_sheet::PAID_BY), Width::Share(1.0)),
        Column::right(words.say(cash::COUNT), Width::Points(40.0)),
        Column::right(words.say(cash::EACH), AMOUNT),
        Column::right(words.say(cash::AMOUNT), AMOUNT),
    ];
    let table = Table::new(columns, pages.width(), ROW_HEIGHT);
    let rows = sales.iter().map(|sale| {
        table.row([
            (&wording::item(words, sale), BODY),
            (&wording::tender(words, sale.tender), BODY.coloured(GREY)),
            (&words.number(sale.count), BODY),
            (&money.amount(sale.each), BODY),
            (&money.amount(sale.amount), BODY.bold()),
        ])
    });
    section(pages, &words.say(cash_sheet::SOLD), &table.header(LABEL), rows.collect(), 1);
}

pub(super) fn side_prizes(pages: &mut Pages, prizes: &[SidePrizeView], money: MoneyFormat, words: &Words) {
    if prizes.is_empty() {
        return;
    }
    let columns = [
        Column::left(words.say(desk::PRIZE), Width::Share(1.0)),
        Column::left(words.say(league::WON_BY), Width::Share(1.0)),
        Column::right(words.say(cash::AMOUNT), AMOUNT),
    ];
    let table = Table::new(columns, pages.width(), ROW_HEIGHT);
    let rows = prizes.iter().map(|prize| {
        let (winners, style) = named(&prize.winners, words);
        table.row([(&prize.name, BODY), (&winners, style), (&money.amount(prize.amount), BODY.coloured(GOLD))])
    });
    section(pages, &words.say(settings::SIDE_PRIZES), &table.header(LABEL), rows.collect(), 1);
}

fn named(people: &[Person], words: &Words) -> (String, Style) {
    match people {
        [] => (words.say(cash_sheet::NOBODY_NAMED), DETAIL),
        people => (words.list(people.iter().map(|person| person.name.as_str())), BODY),
    }
}

pub(super) fn accounts(pages: &mut Pages, accounts: &[Account], money: MoneyFormat, words: &Words) {
    if accounts.is_empty() {
        return;
    }
    let (gold, open) = (SMALL.coloured(GOLD), SMALL.bold().coloured(VERMILION));
    let cells: Vec<_> = accounts.iter().map(|account| account_cells(account, money, words)).collect();
    let labels_and_styles = [
        (sheets::NAME, SMALL),
        (desk::ENTRIES, SMALL),
        (cash::REBUYS, SMALL),
        (cash::ADD_ONS, SMALL),
        (cash_sheet::PAID, SMALL),
        (cash_sheet::OWES, open),
        (cash::BOUNTIES, gold),
        (desk::PRIZE, gold),
        (cash_sheet::DUE, open),
    ];
    let widest = if accounts.iter().any(|account| account.award.is_some()) { 76.0 } else { 50.0 };
    let columns: [Column; 9] = std::array::from_fn(|index| match (index, labels_and_styles[index]) {
        (0, (label, _)) => Column::left(words.say(label), Width::Share(1.0)),
        (_, (label, style)) => Column::fitted(words.say(label), cells.iter().map(|row| &row[index]), style, widest),
    });
    let table = Table::new(columns, pages.width(), ROW_HEIGHT);
    let rows = cells
        .iter()
        .map(|row| table.row(std::array::from_fn(|index| (row[index].as_str(), labels_and_styles[index].1))));
    section(pages, &words.say(cash_sheet::ACCOUNTS), &table.header(LABEL), rows.collect(), 1);
}

fn account_cells(account: &Account, money: MoneyFormat, words: &Words) -> [String; 9] {
    let note = match account.paying {
        Paying::Ticket => Some(words.say(cash::PAYING_TICKET)),
        Paying::Free => Some(words.say(cash::PAYING_FREE)),
        Paying::Paid | Paying::Owing => None,
    };
    let award = account.award.as_ref().map(|award| wording::award(words, award));
    [
        wording::with_note(words, &account.person.name, note),
        count_or_blank(account.entries, words),
        count_or_blank(account.rebuys, words),
        count_or_blank(account.add_ons, words),
        money.amount(account.paid),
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
    let columns = [
        Column::left(words.say(cash_sheet::KNOCKED_OUT), Width::Share(1.0)),
        Column::left(words.say(cash_sheet::KNOCKED_OUT_BY), Width::Share(1.0)),
        Column::right(words.say(settings::BOUNTY), AMOUNT)
            .shown_if(knockouts.iter().any(|it| it.bounty != Money::ZERO)),
    ];
    let table = Table::new(columns, pages.width(), ROW_HEIGHT);
    let rows = knockouts.iter().map(|line| {
        let (by, style) = named(&line.by, words);
        table.row([(&line.player.name, BODY), (&by, style), (&money.amount(line.bounty), BODY.coloured(GOLD))])
    });
    section(pages, &words.say(cash_sheet::KNOCKOUTS), &table.header(LABEL), rows.collect(), 1);
}
