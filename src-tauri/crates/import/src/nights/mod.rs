//! Nights that were played without Gyoji: The Tournament Director's saves, Score Watcher's files, and sheets of past
//! results.

mod amounts;
mod results_sheet;
mod score_watcher;
mod tournament_director;

use chrono::NaiveDate;
use gyoji_rules::mtt::{MttTemplate, PastNight, Settings};
use gyoji_rules::quiz::{PastRound, Question};
use gyoji_rules::season::Points;
use gyoji_rules::{Currency, Instant};
use serde::{Deserialize, Serialize};
use specta::Type;

pub use self::results_sheet::has_results;
pub use self::score_watcher::is_score_watchers;
use crate::error::{ListError, NightError};

pub struct NightOptions<'a> {
    /// What the file's amounts are in. Neither kind of file says.
    pub currency: Currency,
    /// For dates that do not show it themselves.
    pub date_order: Option<DateOrder>,
    /// When a night is taken to have started that has only a date.
    pub start_on: fn(NaiveDate) -> Instant,
    /// The names for a deduction and a side prize that have none, in the director's language.
    pub rake_name: &'a str,
    pub side_prize_name: &'a str,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
    YearFirst,
}

#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct FoundNights {
    /// The program's own list of players, whether or not they are in a night.
    pub people: Vec<FoundPerson>,
    /// Each with its name.
    pub question_sets: Vec<(String, Vec<Question>)>,
    pub nights: Vec<FoundNight>,
    /// A save's settings as they were planned, whether or not it was played.
    pub template: Option<Settings>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FoundNight {
    /// The same in every copy of this night, and in no other. It holds no name.
    pub key: String,
    /// It may be blank.
    pub name: String,
    /// Its league and season, as one name.
    pub season: Option<String>,
    /// In the order of the night's players.
    pub people: Vec<FoundPerson>,
    pub night: Result<PastGame, NightError>,
    pub left_out: Vec<LeftOut>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum PastGame {
    Tournament(Box<PastNight>),
    Round(Box<PastRound>),
}

impl PastGame {
    pub fn started_at(&self) -> Instant {
        match self {
            Self::Tournament(night) => night.started_at,
            Self::Round(round) => round.started_at,
        }
    }

    pub fn tournament(&self) -> Option<&PastNight> {
        if let Self::Tournament(night) = self { Some(night) } else { None }
    }
}

impl From<PastNight> for PastGame {
    fn from(night: PastNight) -> Self {
        Self::Tournament(night.into())
    }
}

#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct FoundPerson {
    /// What the other program knows them by, from night to night.
    pub key: Option<String>,
    pub name: String,
    /// Blank unless the file has one beside the name that they play under.
    pub full_name: String,
    pub affiliation: String,
    pub note: String,
    pub tags: Vec<String>,
    /// What was added to their points for this night by hand.
    pub adjustment: Points,
}

/// What a file has that Gyoji does not take over.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum LeftOut {
    PointsFormula,
    /// They are taken over only into a season.
    PointsAdjustments,
    KnockoutAdjustments,
    CashAdjustments,
    /// Everyone is taken to have paid.
    Debts,
    PrizeWithoutWinner,
    FractionsOfAmounts,
    /// Some setting is past Gyoji's limits, and has its usual value instead.
    Settings,
    OtherColumns,
    /// A quiz has entries that Gyoji's rules refuse, or other points than they come to. Both are changes by hand now.
    RefusedEntries,
}

/// Also true of an autosave, such as `Friday.tdt.20190721-195317`.
pub fn is_named_as_save(file_name: &str) -> bool {
    file_name.split('.').skip(1).any(|extension| extension.eq_ignore_ascii_case("tdt"))
}

fn is_named_as_json(file_name: &str) -> bool {
    file_name.rsplit_once('.').is_some_and(|(_, extension)| extension.eq_ignore_ascii_case("json"))
}

/// A file that is neither named as a save nor begins as one is read as a spreadsheet.
pub fn read_nights(file_name: &str, bytes: &[u8], options: &NightOptions) -> Result<FoundNights, ListError> {
    if is_score_watchers(bytes) || (is_named_as_json(file_name) && !is_named_as_save(file_name)) {
        Ok(score_watcher::read(bytes, options)?)
    } else if is_named_as_save(file_name) || bytes.trim_ascii_start().starts_with(b"{") {
        Ok(tournament_director::read(bytes, options)?)
    } else {
        Ok(FoundNights { nights: results_sheet::read(bytes, options)?, ..FoundNights::default() })
    }
}

impl NightOptions<'_> {
    fn usual_settings(&self) -> Settings {
        Settings { currency: self.currency, ..MttTemplate::Standard.for_the_desk() }
    }
}
