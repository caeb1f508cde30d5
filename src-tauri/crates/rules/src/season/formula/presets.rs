//! Formulas that many leagues use, as a start for one's own.

use serde::Serialize;
use specta::Type;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum FormulaPreset {
    PlayersBeaten,
    /// Known as Dr. Neau's.
    LessForRebuys,
    FieldAndBuyIn,
    ShareOfPool,
    PodiumBonus,
    NetWinnings,
}

impl FormulaPreset {
    pub const ALL: [Self; 6] = [
        Self::PlayersBeaten,
        Self::LessForRebuys,
        Self::FieldAndBuyIn,
        Self::ShareOfPool,
        Self::PodiumBonus,
        Self::NetWinnings,
    ];

    pub fn expression(self) -> &'static str {
        match self {
            Self::PlayersBeaten => "players - place + 1 + knockouts",
            Self::LessForRebuys => "sqrt(players * buy_in^2 / spent) / (place + 1)",
            Self::FieldAndBuyIn => "10 * sqrt(players / place) * (1 + log10(buy_in + 0.25))",
            Self::ShareOfPool => "sqrt(pool) / sqrt(place)",
            Self::PodiumBonus => "bonus = if(place <= 3, (4 - place) * 5, 0);\nplayers - place + 1 + bonus",
            Self::NetWinnings => "winnings - spent",
        }
    }
}
