//! Every payment in and out.

use chrono::NaiveDateTime;
use gyoji_rules::{Currency, LedgerKind, Money};

use super::table::{Cell, Table, column};
use crate::Language;
use crate::told::ledger_kind;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Payment {
    /// Local.
    pub at: NaiveDateTime,
    /// `None` is the house.
    pub name: Option<String>,
    pub kind: LedgerKind,
    /// Positive when it comes in.
    pub amount: Money,
}

pub(super) fn table(payments: &[Payment], currency: Currency, language: Language) -> Table<'_> {
    let (word, house) = (|key| language.message(key), language.words().house);
    let if_positive = |amount: Money| (amount > Money::ZERO).then_some(Cell::Money(amount)).into();
    let columns = [
        column(word("record.time"), |row: &Payment| Cell::Time(row.at)),
        column(word("desk.player"), move |row: &Payment| Cell::text(row.name.as_deref().unwrap_or(house))),
        column(word("record.for"), move |row: &Payment| Cell::text(ledger_kind(row.kind, language))),
        column(word("record.money_in"), move |row: &Payment| if_positive(row.amount)),
        column(word("record.money_out"), move |row: &Payment| if_positive(-row.amount)),
    ];
    Table::new(word("desk.tab_ledger"), payments, columns).with_money(currency, payments.iter().map(|row| row.amount))
}
