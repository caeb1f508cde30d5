//! The reply to `ledger`.

use gyoji_club::rules::LedgerLine;
use gyoji_club::rules::poker::PokerGame;
use serde::Serialize;

use crate::json;
use crate::timestamp::Timestamp;

#[derive(Serialize)]
pub(super) struct Payment {
    at: Timestamp,
    player: Option<u32>,
    kind: String,
    /// Positive when it comes in.
    amount: i64,
}

/// Oldest first.
pub(super) fn payments(poker: &dyn PokerGame) -> Vec<Payment> {
    let payment = |&LedgerLine { at, player, kind, amount }| Payment {
        at: Timestamp(at),
        player: player.map(|player| player.0),
        kind: json::name(kind),
        amount: amount.0,
    };
    poker.ledger().iter().map(payment).collect()
}
