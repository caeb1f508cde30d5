//! What goes on the seating lists and the seat cards.

use std::collections::BTreeMap;

#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct Seating {
    pub seats: Vec<SeatRow>,
    pub table_names: BTreeMap<u32, String>,
    /// The names of those waiting for a seat, next first.
    pub alternates: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SeatRow {
    pub name: String,
    pub table: u32,
    pub seat: u8,
}

impl From<Vec<SeatRow>> for Seating {
    fn from(seats: Vec<SeatRow>) -> Self {
        Self { seats, ..Self::default() }
    }
}
