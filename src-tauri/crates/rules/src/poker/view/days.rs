//! The part of the views for flights and later days.

use serde::Serialize;
use specta::Type;

use crate::poker::Status;
use crate::{Chips, Person};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct DayView {
    /// Counted from 1. An event that waits for its flights is on day 2.
    pub number: u32,
    pub is_flight: bool,
    pub ends_after_level: Option<u32>,
    /// How many go through, with the entries so far.
    pub plays_down_to: Option<u32>,
    pub last_hands: Option<u8>,
    pub is_time_to_bag: bool,
    /// From the bagging until the next day starts.
    pub bagged: Option<Bagged>,
    /// The twenty largest bags.
    pub leaders: Vec<(Person, Chips)>,
    /// Until the event draws its seats. The room's pool is then the whole event's.
    pub flights: Option<FlightsSoFar>,
}

impl DayView {
    /// Whether it is an event that has not yet taken its flights over.
    pub fn awaits_flights(&self) -> bool {
        !self.is_flight && self.flights.is_some()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct Bagged {
    pub counted: Chips,
    /// What the bags hold beyond the chips that were in play.
    pub difference: Chips,
    /// Whether everyone has their seat for the next day.
    pub is_redrawn: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct FlightsSoFar {
    pub flights: u32,
    pub bagged: u32,
    pub entries: u32,
    /// How many people have a bag.
    pub through: u32,
}

/// One flight, for the desk of its event and of the other flights.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct FlightRow {
    pub id: u32,
    pub name: String,
    pub status: Status,
    pub entries: u32,
    pub remaining: u32,
    /// What the bags hold beyond the chips that were in play.
    pub difference: Option<Chips>,
}
