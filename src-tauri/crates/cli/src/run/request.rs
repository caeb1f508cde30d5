//! The ops that are not one of a game's commands as the core reads them.

use gyoji_club::rules::mtt::{DealTerms, EarlierPayments};
use serde::{Deserialize, Serialize};

use crate::json::Object;
use crate::settings::PaperTieBreak;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Request {
    Undo,
    Redo,
    View,
    /// A script gives only the settings that are to change, and the core's command takes them all.
    ChangeSettings {
        settings: Object,
        earlier_payments: Option<EarlierPayments>,
    },

    Ledger,
    CashSheet,
    DealOffers(DealTerms),

    ReviewField {
        follow: bool,
    },
    PasteMarks {
        text: String,
        paper_tie_break: Option<PaperTieBreak>,
    },
    Entries,
    Statistics,
    Advice,
}
