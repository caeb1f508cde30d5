//! The reply to `ledger`.

use gyoji_club::rules::LedgerLine;
use gyoji_club::rules::poker::Poker;
use serde::Serialize;

use crate::timestamp::Timestamp;
use crate::words;

#[derive(Serialize)]
pub(super) struct Payment {
    at: Timestamp,
    player: Option<u32>,
    kind: &'static str,
    /// Positive when it comes in.
    amount: i64,
}

/// Oldest first.
pub(super) fn payments(poker: Poker) -> Vec<Payment> {
    let payment = |&LedgerLine { at, player, kind, amount }| Payment {
        at: Timestamp(at),
        player: player.map(|player| player.0),
        kind: words::ledger_kind(kind),
        amount: amount.0,
    };
    poker.ledger().iter().map(payment).collect()
}
