//! What goes on the sheets of Sit & Gos. A multiplier is in hundredths: 250 is 2.5×.

use chrono::NaiveTime;
use gyoji_rules::{AntePayer, Chips, Money, Structure};

/// What a Sit & Go adds to its results.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SitAndGoResults {
    /// `None` until the reel stops.
    pub multiplier: Option<u32>,
    pub rated: bool,
}

/// A Sit & Go's structure sheet. It has no field for the multiplier that was drawn, so printing it cannot give that
/// away.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SitAndGoStructure {
    /// Already multiplied by the chip scale.
    pub structure: Structure,
    pub ante_payer: AntePayer,
    pub buy_in: Money,
    pub rated: bool,
    pub multipliers: Vec<MultiplierRow>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct MultiplierRow {
    pub multiplier: u32,
    pub chance_in_a_million: i64,
    pub starting_chips: Chips,
    /// By place.
    pub payouts: Vec<Money>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LeaderboardRow {
    pub rank: u32,
    pub name: String,
    pub rating: i64,
    pub games: u32,
    pub wins: u32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Evening {
    pub games: Vec<EveningGame>,
    pub players: Vec<EveningPlayer>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct EveningGame {
    /// Local time.
    pub started_at: NaiveTime,
    pub name: String,
    pub multiplier: u32,
    pub prize_pool: Money,
    pub winner: String,
    pub house_gain: Money,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct EveningPlayer {
    pub name: String,
    pub games: u32,
    pub buy_ins: Money,
    pub prizes: Money,
}

impl EveningPlayer {
    pub fn net(&self) -> Money {
        self.prizes - self.buy_ins
    }
}
