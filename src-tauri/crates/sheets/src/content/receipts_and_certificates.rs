//! What goes on receipts and certificates.

use gyoji_rules::Money;
use gyoji_rules::mtt::{Deduction, Sale};

/// A receipt is for the player alone, so it shows what they paid even where the prizes are not cash.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Receipt {
    pub number: String,
    pub name: String,
    pub bought: Vec<Sale>,
    /// What they have paid in cash.
    pub paid: Money,
    /// Negative when they are owed.
    pub owes: Money,
    /// What comes off the pool that they have paid into.
    pub deductions: Vec<Deduction>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Certificate {
    pub name: String,
    pub affiliation: String,
    /// The contest that the game is a round of.
    pub contest: Option<String>,
    pub honour: Honour,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Honour {
    Place(u32),
    /// A place in a round that several players go on from. Its winner is not called champion.
    PlaceInHeat(u32),
    /// A seat won in a satellite.
    Seat,
}
