//! What goes on the sheets of a quiz's round.

use std::collections::BTreeMap;

use gyoji_rules::quiz::{EntryView, Settings, Status, TeamView, TierRow, Tile};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Round {
    pub contest: Option<String>,
    pub settings: Settings,
    pub status: Status,
    pub teams: Vec<TeamView>,
    /// How many questions have been asked.
    pub questions: u32,
    /// Best first.
    pub standings: Vec<Tile>,
}

impl Round {
    pub(crate) fn team_of(&self, tile: &Tile) -> Option<&TeamView> {
        self.teams.iter().find(|team| Some(team.number) == tile.team)
    }

    pub(crate) fn has_taken_sets(&self) -> bool {
        self.settings.sets.as_ref().is_some_and(|sets| sets.to_win.is_some())
    }
    pub(crate) fn by_place(&self) -> Vec<Tile> {
        let mut tiles = self.standings.clone();
        tiles.sort_by_key(Tile::place_or_rank);
        tiles
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ranking {
    pub round: Round,
    /// Each player's answers by tier. Only Swedish10 has tiers.
    pub tiers: Vec<TierRow>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ScoreSheet {
    pub round: Round,
    /// Oldest first.
    pub entries: Vec<EntryView>,
    /// The questions' answers, by their number in the round. Any that a round may still ask is left out.
    pub answers: BTreeMap<u32, String>,
}

/// A whole contest.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ContestSheet {
    /// Each with its name, in the order in which they were made.
    pub rounds: Vec<(String, Ranking)>,
    pub champion: Option<String>,
}
