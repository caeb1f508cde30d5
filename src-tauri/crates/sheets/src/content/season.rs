//! What goes on a season's sheet.

use chrono::NaiveDateTime;
use gyoji_rules::season::{NoValue, Points, PointsRule, SeasonScore, SeasonStanding, Weight};
use gyoji_rules::{Currency, Money};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SeasonSheet {
    pub rule: PointsRule,
    /// Whether any points have a fraction. If so, all are written with decimals, so that they line up.
    pub has_fractions: bool,
    /// The games that count, in the order of play.
    pub games: Vec<SeasonSheetGame>,
    pub rows: Vec<SeasonSheetRow>,
    pub adjustments: Vec<SeasonSheetAdjustment>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SeasonSheetAdjustment {
    pub name: String,
    pub points: Points,
    pub reason: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SeasonSheetGame {
    pub name: String,
    /// Local time.
    pub played_at: NaiveDateTime,
    pub players: u32,
    pub weight: Weight,
    /// Why it scores nothing for anyone.
    pub unscored: Option<NoValue>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SeasonSheetRow {
    pub name: String,
    pub standing: SeasonStanding,
    /// One for each currency that they have won in.
    pub winnings: Vec<(Money, Currency)>,
    /// Their score in the season's latest game, if they played it.
    pub latest: Option<SeasonScore>,
}
