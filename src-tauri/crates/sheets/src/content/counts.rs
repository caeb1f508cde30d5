//! What goes on the bag tags, and on the lists of counts and new seats.

use gyoji_rules::Chips;
use gyoji_rules::poker::Seat;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Counts {
    pub order: CountOrder,
    pub rows: Vec<CountRow>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CountOrder {
    Name,
    Table,
    Chips,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CountRow {
    pub name: String,
    pub affiliation: String,
    pub seat: Option<Seat>,
    pub chips: Option<Chips>,
}
