//! What goes on the cash sheet.

use gyoji_rules::mtt::{Account, CashSheet, KnockoutLine};
use gyoji_rules::poker::SidePrizeView;

use super::results::GameStatus;

/// The cash sheet is for the house, so it shows money even where the prizes are not cash.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CashReport {
    pub status: GameStatus,
    pub totals: CashSheet,
    pub side_prizes: Vec<SidePrizeView>,
    pub accounts: Vec<Account>,
    pub knockouts: Vec<KnockoutLine>,
}
