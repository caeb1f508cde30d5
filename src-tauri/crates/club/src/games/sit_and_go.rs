//! Opening Sit & Gos, and looking back over them.

use chrono::{Days, NaiveDate, Timelike};
use gyoji_rules::poker::Listing;
use gyoji_rules::sng::{DrawCount, Settings};
use gyoji_rules::{Currency, Instant, Money, Page, Slice};

use serde::Serialize;
use specta::Type;

use super::known_games::KnownGame;

use super::Games;
use super::home_lists::GameSummary;
use super::poker::rng;
use crate::time::local;
use crate::{Result, text};

/// 10× and above, in hundredths.
const BIG_MULTIPLIER: u32 = 1_000;
/// An evening runs on past midnight, until this hour.
const EVENING_ENDS: u32 = 6;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct History {
    /// Over every game that the filter lets through.
    pub house: Vec<HouseTotal>,
    pub games: Page<GameSummary>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct HouseTotal {
    pub currency: Currency,
    pub gain: Money,
}

impl Games<'_> {
    /// The name itself if no game has it. Otherwise its number is one above the highest that any game has after the
    /// same words: "Table B 7" is followed by "Table B 8", and "Table B" by "Table B 2".
    pub fn unused_name(&self, name: &str) -> String {
        let names = || self.all().map(|game| game.row.name.as_str());
        if names().all(|taken| taken != name) {
            return name.to_owned();
        }
        let (words, _) = words_and_number(name);
        let numbers = names().map(words_and_number).filter(|(theirs, _)| *theirs == words).map(|(_, number)| number);
        // A name with no room left for its number is used again.
        text::name(&format!("{words}{}", u64::from(numbers.max().unwrap_or(1)) + 1)).unwrap_or_else(|_| name.into())
    }

    /// Finished Sit & Gos, latest first. `big_only` keeps those of 10× and above.
    pub fn sit_and_go_history(&self, big_only: bool, slice: Slice) -> History {
        let is_big = |listing: &Listing| {
            listing.sit_and_go.and_then(|it| it.drawn).is_some_and(|face| face.multiplier >= BIG_MULTIPLIER)
        };
        let mut games: Vec<_> =
            self.finished_sit_and_gos().filter(|(_, listing)| !big_only || is_big(listing)).collect();
        games.sort_by_key(|(game, listing)| std::cmp::Reverse((listing.starts_at, game.row.id)));
        let mut house: Vec<HouseTotal> = Vec::new();
        for (_, Listing { currency, sit_and_go, .. }) in &games {
            let gain = sit_and_go.and_then(|it| it.house_gain).unwrap_or_default();
            match house.iter_mut().find(|total| total.currency == *currency) {
                Some(total) => total.gain += gain,
                None => house.push(HouseTotal { currency: *currency, gain }),
            }
        }
        History { house, games: slice.of(games, |(game, _)| self.summary(&game.row, game.listing.clone())) }
    }

    pub(crate) fn finished_sit_and_gos(&self) -> impl Iterator<Item = (&KnownGame, &Listing)> {
        let listed = self.all().filter_map(|game| Some((game, game.poker_listing()?)));
        listed.filter(|(_, listing)| listing.sit_and_go.is_some_and(|it| it.result.is_some()))
    }
}

/// A million draws from the generator that games draw from.
pub fn try_multipliers(settings: &Settings) -> Result<Vec<DrawCount>> {
    Ok(settings.trial(&mut rng(None, 0))?)
}

pub(crate) fn evening_of(at: Instant) -> NaiveDate {
    let time = local(at);
    time.date_naive() - Days::new(u64::from(time.hour() < EVENING_ENDS))
}

/// A name with no number counts as the first of its series.
fn words_and_number(name: &str) -> (String, u32) {
    let words = name.trim_end_matches(|character: char| character.is_ascii_digit());
    name[words.len()..].parse().map_or_else(|_| (format!("{name} "), 1), |number| (words.to_owned(), number))
}
