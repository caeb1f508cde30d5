//! Every word on a sheet. The catalogues share one struct, so neither can lack a message.

mod english;
mod floor;
mod handouts;
mod japanese;
mod quiz;
mod season;

use chrono::NaiveDateTime;
use gyoji_rules::mtt::Item;
use serde::{Deserialize, Serialize};
use specta::Type;

use self::floor::FloorWords;
use self::handouts::HandoutWords;
pub(crate) use self::quiz::QuizWords;
use self::season::SeasonWords;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    En,
    Ja,
}

impl Language {
    pub(crate) fn words(self) -> &'static Words {
        match self {
            Self::En => &english::WORDS,
            Self::Ja => &japanese::WORDS,
        }
    }
}

impl Words {
    pub(crate) fn item(&self, item: Item) -> &'static str {
        match item {
            Item::Entry => self.floor.entry,
            Item::ReEntry => self.re_entry,
            Item::Rebuy => self.floor.rebuy,
            Item::AddOn => self.floor.add_on,
        }
    }
}

pub(crate) struct Words {
    // Every sheet
    pub played_at: fn(NaiveDateTime) -> String,
    pub printed_at: fn(NaiveDateTime) -> String,
    pub name: &'static str,
    pub buy_in: &'static str,
    pub place: &'static str,
    pub prize: &'static str,
    pub ordinal: fn(place: u32) -> String,

    // Results
    pub results: &'static str,
    pub entries: &'static str,
    pub players_left: &'static str,
    pub prize_pool: &'static str,
    pub affiliation: &'static str,
    pub re_entries: &'static str,
    pub tied: fn(place: u32) -> String,
    pub still_playing: &'static str,
    pub in_play_notice: &'static str,
    pub cancelled_notice: &'static str,
    pub seeded_notice: &'static str,
    pub no_results: &'static str,

    // Seating
    pub seating_by_name: &'static str,
    pub seating_by_table: &'static str,
    pub table: &'static str,
    pub seat: &'static str,
    pub no_seats: &'static str,

    // Structure
    pub structure: &'static str,
    pub starting_chips: &'static str,
    pub table_size: &'static str,
    pub seats: fn(count: u8) -> String,
    pub late_registration: &'static str,
    pub re_entry: &'static str,
    pub through_level: fn(level: u32) -> String,
    pub re_entry_terms: fn(limit: u32, level: u32) -> String,
    pub none: &'static str,
    pub everyone_antes: &'static str,
    pub big_blind_antes: &'static str,
    pub level: &'static str,
    pub small_blind: &'static str,
    pub big_blind: &'static str,
    pub ante: &'static str,
    pub minutes: &'static str,
    pub elapsed: &'static str,
    pub break_period: &'static str,
    pub registration_closes: &'static str,
    pub re_entry_closes: &'static str,
    pub registration_and_re_entry_close: &'static str,
    pub payouts: &'static str,
    pub no_levels: &'static str,

    // Sit & Go
    pub paid_places: [&'static str; 3],
    pub sit_and_go: &'static str,
    pub multiplier: &'static str,
    pub rating: &'static str,
    pub rated: &'static str,
    pub unrated: &'static str,
    pub rating_before: &'static str,
    pub rating_change: &'static str,
    pub rating_after: &'static str,
    pub multipliers_and_prizes: &'static str,
    pub chance: &'static str,
    pub stack_depths: &'static str,

    // Leaderboard
    pub leaderboard: &'static str,
    pub rank: &'static str,
    pub games: &'static str,
    pub wins: &'static str,
    pub no_ratings: &'static str,

    // The evening
    pub evening: &'static str,
    pub finished_games: &'static str,
    pub time: &'static str,
    pub game: &'static str,
    pub winner: &'static str,
    pub house: &'static str,
    pub nets: &'static str,
    pub buy_ins: &'static str,
    pub prizes: &'static str,
    pub net: &'static str,
    pub total: &'static str,
    pub no_games: &'static str,

    pub season: SeasonWords,
    pub floor: FloorWords,
    pub handouts: HandoutWords,
    pub quiz: QuizWords,
}
