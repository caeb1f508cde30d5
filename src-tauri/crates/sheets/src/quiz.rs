//! What goes on the sheets of a quiz's round.

use std::collections::BTreeMap;

use gyoji_rules::quiz::{EntryView, Format, Settings, Status, TieBreakValue, TierRow, Tile};

use crate::figures::grouped;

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

impl Round {
    pub(crate) fn by_place(&self) -> Vec<Tile> {
        let mut tiles = self.standings.clone();
        tiles.sort_by_key(Tile::place_or_rank);
        tiles
    }

    /// The points are named wherever they are more than a count of correct answers.
    pub(crate) fn score_in_brief(&self, tile: &Tile) -> String {
        let answers = format!("{}○ {}×", tile.correct, tile.misses);
        match self.settings.format {
            Format::Paper => tile.main_line.clone(),
            _ if self.standings.iter().all(|it| it.points == it.correct) => answers,
            _ => format!("{}pt · {answers}", tile.points),
        }
    }
}

/// `1,234.5`.
pub(crate) fn tie_break_text(value: TieBreakValue) -> String {
    match (value.whole_part(), value.decimals()) {
        // Only here would the whole part lose the sign.
        (0, _) => value.to_string(),
        (whole, decimals) if decimals.is_empty() => grouped(whole),
        (whole, decimals) => format!("{}.{decimals}", grouped(whole)),
    }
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
