//! The replies to `statistics` and `advice`.

use gyoji_club::{Club, Failure, GameId};
use serde::Serialize;

use crate::decimal::{Decimal, Hundredths};
use crate::quiz::Tier;

#[derive(Serialize)]
pub(in crate::run) struct Statistics {
    player: u32,
    tiers: Vec<Tier>,
}

/// In percent.
#[derive(Serialize)]
pub(in crate::run) struct Advice {
    player: u32,
    chance: Hundredths,
    accuracy_for_even_chance: Hundredths,
}

pub(super) fn by_tier(club: &Club, id: GameId) -> Result<Vec<Statistics>, Failure> {
    let rows = club.games().quiz_tiers(id)?.into_iter();
    Ok(rows.map(|row| Statistics { player: row.person.id.0, tiers: Tier::all(row.tiers) }).collect())
}

pub(super) fn advice(club: &Club, id: GameId) -> Result<Vec<Advice>, Failure> {
    let rows = club.games().quiz_advice(id)?.into_iter().map(|advice| Advice {
        player: advice.player.0,
        chance: Decimal(advice.chance),
        accuracy_for_even_chance: Decimal(advice.accuracy_for_even_chance),
    });
    Ok(rows.collect())
}
