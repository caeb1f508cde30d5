//! What can be won, as the projector shows it before the reel stops.

use super::Settings;
use crate::poker::{Symbol, SymbolWorth, Winnable};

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
