//! What goes on the sheets of a quiz's round.

use std::collections::BTreeMap;

use gyoji_rules::quiz::{EntryView, Settings, Status, TierRow, Tile};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Round {
    pub contest: Option<String>,
    pub settings: Settings,
    pub status: Status,
    /// The points that win.
    pub goal: u32,
    /// How many have been asked.
    pub questions: u32,
    /// Best first.
    pub standings: Vec<Tile>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ranking {
    pub round: Round,
    /// Empty unless it is Swedish10.
    pub tiers: Vec<TierRow>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ScoreSheet {
    pub round: Round,
    /// Oldest first.
    pub entries: Vec<EntryView>,
    /// By the question's number in the round. It holds only those that anyone may see.
    pub answers: BTreeMap<u32, String>,
}
