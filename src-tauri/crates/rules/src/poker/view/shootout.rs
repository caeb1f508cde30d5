//! The part of the views for a shootout or a bracket.

use serde::Serialize;
use specta::Type;

use crate::Person;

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
