//! The part of the views for mystery bounties.

use serde::Serialize;
use specta::Type;

use crate::{Instant, Money, Person};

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
