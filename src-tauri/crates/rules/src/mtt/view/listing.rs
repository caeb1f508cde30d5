//! A tournament as one row of the home screen.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::mtt::{Mtt, Status};
use crate::{Chips, Currency, Instant, Money, PlayerId};

/// Once a tournament is over this no longer changes with time, and can be cached.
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
    pub registration_open: bool,
    pub winner: Option<PlayerId>,
}

impl Mtt {
    pub fn listing(&self, now: Instant) -> Listing {
        Listing {
            status: self.status(),
            starts_at: self.started_at.or(self.scheduled_start()),
            currency: self.settings.currency,
            buy_in: self.settings.buy_in,
            starting_chips: self.settings.starting_chips,
            people: self.field.people(),
            max_players: self.settings.max_players,
            entries: self.entries(),
            remaining: self.remaining(),
            prize_pool: self.prize_pool(),
            registration_open: self.registration_open(now),
            winner: self.outcome.as_ref().and_then(|outcome| Some(outcome.finishes.first()?.player)),
        }
    }
}
