//! Satellites: equal seats for the last few, and the end as soon as that many are left.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::prizes::{Division, MAX_PAID_PLACES, MAX_PRIZE};
use crate::{Money, Refusal, Setting};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Satellite {
    /// They share the pool equally.
    Seats { seats: u32 },
    /// As many as the pool pays for. What is over goes to the next place.
    Value { amount: Money },
}

impl Satellite {
    pub(super) fn validate(self) -> Result<(), Refusal> {
        match self {
            Self::Seats { seats } => Setting::SatelliteSeats.within(seats, 1..=MAX_PAID_PLACES),
            Self::Value { amount } => Setting::SeatValue.within(amount.0, 1..=MAX_PRIZE),
        }
    }

    /// There is at least one seat, and always fewer seats than players.
    pub(super) fn seats(self, pool: Money, people: u32) -> u32 {
        let seats = match self {
            Self::Seats { seats } => seats,
            Self::Value { amount } => (pool.0 / amount.0).min(MAX_PAID_PLACES.into()) as u32,
        };
        seats.min(people.saturating_sub(1)).max(1)
    }

    pub(super) fn prizes(self, pool: Money, people: u32, division: Division) -> Vec<Money> {
        let seats = self.seats(pool, people);
        match self {
            _ if people == 0 => Vec::new(),
            Self::Value { amount } if pool.0 / amount.0 == i64::from(seats) && people > seats => {
                let over = pool - amount * seats;
                std::iter::repeat_n(amount, seats as usize).chain((over > Money::ZERO).then_some(over)).collect()
            }
            _ => division.evenly(pool, seats).collect(),
        }
    }
}
