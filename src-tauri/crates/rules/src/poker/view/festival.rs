//! The part of the views for flights, later days, shootouts and mystery bounties. A home game has none of it.

use serde::Serialize;
use specta::Type;

use crate::poker::Status;
use crate::{Chips, Instant, Money, Person, Span};

/// From the draw of an envelope until its amount shows. It is as long as a Sit & Go's reel, whose sound it shares.
pub(crate) const SUSPENSE: Span = Span::seconds(8);
/// From the draw until the room goes back to the clock.
pub(crate) const REVEAL: Span = Span::seconds(15);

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

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct ShootoutView {
    /// Counted from 1.
    pub round: u32,
    pub tables: u32,
    pub tables_playing: u32,
    /// The last rounds of a bracket, from sixteen matches on. In any other shootout, this round's first tables.
    pub rounds: Vec<Vec<Match>>,
    pub is_bracket: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Match {
    pub table: u32,
    /// Each with whether they are still in it, or went on from it.
    pub players: Vec<(Person, bool)>,
    pub is_decided: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct MysteryView {
    pub pool: Money,
    pub has_begun: bool,
    pub sealed: u32,
    /// The five largest amounts that are left, each with how many there are of it.
    pub top: Vec<(Money, u32)>,
    pub reveal: Option<Reveal>,
}

/// An envelope that is being opened.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Reveal {
    pub winners: Vec<Person>,
    pub knocked_out: Person,
    /// `None` until it shows, so that no browser is told early.
    pub contents: Option<(Money, EnvelopeSize)>,
    pub begins: Instant,
    pub shows: Instant,
    pub ends: Instant,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum EnvelopeSize {
    Usual,
    /// At least twice the average.
    Large,
    /// The largest of all.
    Top,
}
