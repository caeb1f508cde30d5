//! What every sheet says at its top and bottom.

use chrono::{DateTime, FixedOffset, NaiveDateTime};
use gyoji_rules::Currency;

use crate::{Accent, Picture, QrCode};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Heading {
    /// The name of the game or the season. `None` on a sheet about many Sit & Gos.
    pub name: Option<String>,
    /// Local time.
    pub played_at: NaiveDateTime,
    pub printed_at: DateTime<FixedOffset>,
    pub currency: Currency,
    pub club: Letterhead,
    /// While sharing is on, seat cards and receipts lead to the players' page.
    pub players_code: Option<QrCode>,
}

/// The club's look. Its name may be empty.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct Letterhead {
    pub name: String,
    pub accent: Accent,
    pub logo: Option<Picture>,
}
