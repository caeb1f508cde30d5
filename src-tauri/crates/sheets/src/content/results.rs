//! How a poker game came out.

use gyoji_rules::deal_methods::DealMethod;
use gyoji_rules::poker::SidePrizeView;
use gyoji_rules::rating::Rating;
use gyoji_rules::{Award, Money};

use super::sit_and_go::SitAndGoResults;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GameStatus {
    InPlay,
    Finished,
    Cancelled,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Results {
    pub status: GameStatus,
    /// The draws came from a fixed seed, which the sheet discloses.
    pub seeded: bool,
    pub buy_in: Money,
    pub entries: u32,
    pub prize_pool: Money,
    pub sit_and_go: Option<SitAndGoResults>,
    pub extras: ResultsExtras,
    /// Those that were given. Each is also in its winners' prizes.
    pub side_prizes: Vec<SidePrizeView>,
    /// One for each person: those still playing, then the best place first.
    pub rows: Vec<ResultRow>,
}

/// What only some tournaments have. The default is to have none of it.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub struct ResultsExtras {
    /// The prizes are not cash, so no money is shown.
    pub has_awards: bool,
    pub has_rebuys: bool,
    pub has_add_ons: bool,
    pub has_bounties: bool,
    pub has_knockouts: bool,
    pub is_satellite: bool,
    /// How the prizes were divided, and how much was left to play for.
    pub deal: Option<(DealMethod, Money)>,
    /// For a clock-only tournament, how many players are left. Its `rows` are then the paid places, with no names.
    pub heads_left: Option<u32>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ResultRow {
    /// `None` while still playing.
    pub place: Option<u32>,
    pub tied: bool,
    pub name: String,
    pub affiliation: String,
    pub re_entries: u32,
    pub prize: Option<Money>,
    /// Only a Sit & Go has ratings.
    pub rating: Option<Rating>,
    pub extras: RowExtras,
}

/// One player's part of the [`ResultsExtras`].
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct RowExtras {
    pub rebuys: u32,
    pub add_ons: u32,
    pub knockouts: u32,
    pub bounties: Money,
    pub award: Option<Award>,
    pub remark: Option<Remark>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Remark {
    WonSeat,
    Disqualified,
}
