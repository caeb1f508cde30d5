//! A game as one row of the home screen.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::SngListing;
use crate::poker::Status;
use crate::season::SeasonId;
use crate::{Chips, Currency, Instant, Money, PlayerId};

/// Once a game is over this no longer changes with time, and can be cached.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Listing {
    pub status: Status,
    /// When it started, or is scheduled to.
    pub starts_at: Option<Instant>,
    pub currency: Currency,
    pub buy_in: Money,
    pub starting_chips: Chips,
    pub people: u32,
    pub max_players: u32,
    pub entries: u32,
    pub remaining: u32,
    pub prize_pool: Money,
    /// Play has stopped for the night, or the event waits for its flights.
    #[serde(default)]
    pub is_overnight: bool,
    pub registration_open: bool,
    /// Several can share first place.
    pub winners: Vec<PlayerId>,
    pub sit_and_go: Option<SngListing>,
    #[serde(default)]
    pub clock_only: bool,
    /// How many places win a prize that is not cash.
    #[serde(default)]
    pub awards: u32,
    #[serde(default)]
    pub pots: Vec<PotChange>,
}

/// What a tournament does to a season's pot.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct PotChange {
    pub season: SeasonId,
    /// Below zero when it is taken out.
    pub amount: Money,
}
