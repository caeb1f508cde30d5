//! What a line is answered with.

use serde::Serialize;

use super::{cash, deal, ledger, quiz, view};
use crate::error::Error;

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Reply {
    Revision(u32),
    View(Box<view::View>),
    Ledger(Vec<ledger::Payment>),
    CashSheet(cash::CashSheet),
    DealOffers(deal::Offers),
    #[serde(rename = "view")]
    QuizView(Box<quiz::View>),
    Entries(Vec<quiz::Entry>),
    Preview(quiz::Preview),
    Statistics(Vec<quiz::Statistics>),
    Advice(Vec<quiz::Advice>),
    Error(Error),
}
