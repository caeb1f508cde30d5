//! Every payment in and out.

use serde::Serialize;
use specta::Type;

use crate::{Instant, Money, PlayerId};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum LedgerKind {
    BuyIn,
    ReEntry,
    Refund,
    /// A mistyped price, put right.
    PriceCorrection,
    /// The difference to a changed price, paid or handed back.
    Settlement,
    Prize,
    /// The difference that a corrected result makes.
    PrizeCorrection,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct LedgerLine {
    pub at: Instant,
    pub player: PlayerId,
    pub kind: LedgerKind,
    /// Positive when it comes in.
    pub amount: Money,
}

#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub(crate) struct Ledger(Vec<LedgerLine>);

impl Ledger {
    /// A freeroll's entries are no payments, and leave no lines.
    pub(crate) fn write(&mut self, at: Instant, player: PlayerId, kind: LedgerKind, amount: Money) {
        if amount != Money::ZERO {
            self.0.push(LedgerLine { at, player, kind, amount });
        }
    }

    pub(crate) fn lines(&self) -> &[LedgerLine] {
        &self.0
    }
}
