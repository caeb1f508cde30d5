//! What can be won, as the projector shows it before the reel stops.

use serde::Serialize;
use specta::Type;

use super::{Settings, Symbol};
use crate::{Cue, Money};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Winnable {
    pub least_pool: Money,
    pub most_pool: Money,
    /// Each symbol that can come up, the rarest last.
    pub symbols: Vec<SymbolWorth>,
}

/// The lowest and the highest multiplier that a symbol stands for, in hundredths.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct SymbolWorth {
    pub symbol: Symbol,
    pub least: u32,
    pub most: u32,
}

impl Symbol {
    /// From the most common to the rarest.
    pub const ALL: [Self; 6] =
        [Self::Copper, Self::Gold, Self::GoldBlock, Self::Diamond, Self::DiamondBlock, Self::Star];

    /// How a stop on this symbol is celebrated, in sound and on the projector.
    pub fn celebration(self) -> Cue {
        match self {
            Self::Copper | Self::Gold => Cue::Prize,
            Self::GoldBlock | Self::Diamond => Cue::BigPrize,
            Self::DiamondBlock | Self::Star => Cue::Jackpot,
        }
    }
}

impl Settings {
    pub fn winnable(&self) -> Winnable {
        let possible = self.multipliers.0.iter().filter(|row| row.weight > 0);
        let pools = possible.clone().map(|row| row.pool(self.buy_in));
        let worth = |symbol| {
            let multipliers = possible.clone().filter(|row| row.symbols.contains(&symbol)).map(|row| row.multiplier);
            Some(SymbolWorth { symbol, least: multipliers.clone().min()?, most: multipliers.max()? })
        };
        Winnable {
            least_pool: pools.clone().min().unwrap_or_default(),
            most_pool: pools.max().unwrap_or_default(),
            symbols: Symbol::ALL.into_iter().filter_map(worth).collect(),
        }
    }
}
