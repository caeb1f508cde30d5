//! Tournaments that last several days, and those whose first day is played in flights.
//!
//! A flight is a tournament of its own, which pays no places. When the event's seats are drawn, the event copies every
//! flight's entries, payments and bags into its own record. From then on it is one tournament with one result.

mod bagging;
mod carried;
mod festival;
mod flight_result;
mod settings;

pub use bagging::Bag;
pub(super) use bagging::{Bagging, Stop};
pub(super) use carried::{Carried, FlightsTaken};
pub use festival::{Festival, Flight, FlightsChange};
pub use settings::{BestStackForward, DayEnd};

/// What a tournament knows of its other days.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub(super) struct Days {
    pub(super) is_flight: bool,
    /// From the bagging until play resumes. A flight never resumes.
    pub(super) bagging: Option<Bagging>,
    /// How many began each day from the second on.
    pub(super) later_fields: Vec<u32>,
    /// How many last hands were drawn for today.
    pub(super) last_hands: Option<u8>,
    pub(super) carried: Carried,
}

impl Days {
    /// Counted from 1.
    pub(super) fn number(&self) -> u32 {
        crate::count(self.later_fields.len()) + 1
    }
}
