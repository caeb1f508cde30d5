//! What goes on a sheet. Lists are printed in the order given.

use chrono::{DateTime, FixedOffset, NaiveDateTime};
use gyoji_rules::sng::Rating;
use gyoji_rules::{AntePayer, Chips, Currency, Money, Structure};

use crate::{Accent, Certificate, Picture, Receipt};
use crate::{Cash, FloorResult, FloorResults, FloorTerms, Seating};
use crate::{Evening, LeaderboardRow, Ranking, ScoreSheet, SeasonSheet, SitAndGoResults, SitAndGoStructure};

/// What every sheet says about its tournament.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Heading {
    /// `None` on a sheet about many Sit & Gos.
    pub tournament: Option<String>,
    /// Local time.
    pub played_at: NaiveDateTime,
    pub printed_at: DateTime<FixedOffset>,
    pub currency: Currency,
    pub club: Letterhead,
}

/// The club's look. Its name may be empty.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct Letterhead {
    pub name: String,
    pub accent: Accent,
    pub logo: Option<Picture>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Sheet {
    Results(Results),
    SeatingByName(Seating),
    SeatingByTable(Seating),
    SeatCards(Seating),
    Receipts(Vec<Receipt>),
    PrizeList(Results),
    Certificates(Vec<Certificate>),
    Structure(Box<StructureSheet>),
    Cash(Cash),
    SitAndGoStructure(SitAndGoStructure),
    Leaderboard(Vec<LeaderboardRow>),
    Season(SeasonSheet),
    Evening(Evening),
    Ranking(Ranking),
    ScoreSheet(ScoreSheet),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    InPlay,
    Finished,
    Cancelled,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Results {
    pub progress: Progress,
    /// The draws came from a fixed seed, which the sheet discloses.
    pub seeded: bool,
    pub buy_in: Money,
    pub entries: u32,
    pub prize_pool: Money,
    pub sit_and_go: Option<SitAndGoResults>,
    pub floor: FloorResults,
    /// One for each person: those still playing, then the best place first.
    pub rows: Vec<ResultRow>,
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
    /// In a Sit & Go.
    pub rating: Option<Rating>,
    pub floor: FloorResult,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SeatRow {
    pub name: String,
    pub table: u32,
    pub seat: u8,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StructureSheet {
    pub structure: Structure,
    pub ante_payer: AntePayer,
    pub buy_in: Money,
    pub starting_chips: Chips,
    pub table_size: u8,
    /// Registration is open through the end of this level; 0 closes it at the start.
    pub late_registration_level: u32,
    /// 0 turns re-entry off.
    pub max_reentries: u32,
    /// Re-entry is open through the end of this level.
    pub reentry_level: u32,
    /// By place, for the present entries.
    pub payouts: Vec<Money>,
    pub floor: FloorTerms,
}
