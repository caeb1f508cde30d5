//! What goes on the paper that a player is handed.

use gyoji_rules::Money;
use gyoji_rules::mtt::Sale;

/// It is for the player alone, so it shows what they paid even where the prizes are not cash.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Receipt {
    pub number: String,
    pub name: String,
    pub bought: Vec<Sale>,
    /// What they have paid in cash.
    pub paid: Money,
    /// Negative when they are owed.
    pub owes: Money,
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
    /// In a round that several go on from, whose first is not yet a champion.
    PlaceInHeat(u32),
    Seat,
}
