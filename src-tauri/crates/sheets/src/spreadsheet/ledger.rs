//! Every payment in and out.

use chrono::NaiveDateTime;
use gyoji_rules::{Currency, LedgerKind, Money};
use gyoji_words::messages::{desk, record, sng};
use gyoji_words::{Label, Words};

use super::table::{Cell, Table, column};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Payment {
    /// Local time.
    pub at: NaiveDateTime,
    /// `None` is the house.
    pub name: Option<String>,
    pub kind: LedgerKind,
    /// Positive when it comes in.
    pub amount: Money,
}

pub(super) fn table<'a>(payments: &'a [Payment], currency: Currency, words: &'a Words) -> Table<'a> {
    let money = words.figures.money_format(currency, payments.iter().map(|row| row.amount));
    let if_positive = move |amount: Money| (amount > Money::ZERO).then_some(Cell::Money(amount, money)).into();
    let columns = [
        column(record::TIME, |row: &Payment| Cell::Time(row.at)),
        column(desk::PLAYER, |row: &Payment| match &row.name {
            Some(name) => Cell::text(name),
            None => Cell::text(words.say(sng::HOUSE)),
        }),
        column(record::FOR, |row: &Payment| Cell::text(words.say(purpose(row.kind)))),
        column(record::MONEY_IN, move |row: &Payment| if_positive(row.amount)),
        column(record::MONEY_OUT, move |row: &Payment| if_positive(-row.amount)),
    ];
    Table::new(words, desk::TAB_LEDGER, payments, columns)
}

fn purpose(kind: LedgerKind) -> Label {
    match kind {
        LedgerKind::BuyIn => record::LEDGER_BUY_IN,
        LedgerKind::ReEntry => record::LEDGER_RE_ENTRY,
        LedgerKind::Rebuy => record::LEDGER_REBUY,
        LedgerKind::AddOn => record::LEDGER_ADD_ON,
        LedgerKind::Bounty => record::LEDGER_BOUNTY,
        LedgerKind::Refund => record::LEDGER_REFUND,
        LedgerKind::PriceCorrection => record::LEDGER_PRICE_CORRECTION,
        LedgerKind::Settlement => record::LEDGER_SETTLEMENT,
        LedgerKind::Prize => record::LEDGER_PRIZE,
        LedgerKind::PrizeCorrection => record::LEDGER_PRIZE_CORRECTION,
        LedgerKind::House => record::LEDGER_HOUSE,
    }
}
