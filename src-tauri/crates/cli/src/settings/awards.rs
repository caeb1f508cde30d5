//! The `awards` and `satellite` settings.

use gyoji_club::rules::{self, Money, mtt};
use serde::{Deserialize, Serialize};

/// Views write it as settings do.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Award {
    Points(u32),
    Tickets(u32),
    Text(String),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Satellite {
    Seats(u32),
    SeatValue(i64),
}

impl From<Award> for rules::Award {
    fn from(award: Award) -> Self {
        match award {
            Award::Points(points) => Self::Points { points },
            Award::Tickets(tickets) => Self::Tickets { tickets },
            Award::Text(text) => Self::Text { text },
        }
    }
}

impl From<rules::Award> for Award {
    fn from(award: rules::Award) -> Self {
        match award {
            rules::Award::Points { points } => Self::Points(points),
            rules::Award::Tickets { tickets } => Self::Tickets(tickets),
            rules::Award::Text { text } => Self::Text(text),
        }
    }
}

impl From<Satellite> for mtt::Satellite {
    fn from(satellite: Satellite) -> Self {
        match satellite {
            Satellite::Seats(seats) => Self::Seats { seats },
            Satellite::SeatValue(amount) => Self::Value { amount: Money(amount) },
        }
    }
}
