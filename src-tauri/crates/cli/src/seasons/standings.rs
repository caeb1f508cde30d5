//! A season's standings as scripts read them.

use gyoji_club::rules::season::{NoValue, Points, SeasonScore};
use gyoji_club::{AdjustmentLine, Amount, Club, CountedGame, Pot, SeasonId, SeasonRow};
use serde::Serialize;
use serde_json::Value;

use crate::error::Result;
use crate::output;
use crate::timestamp::Timestamp;

#[derive(Serialize)]
struct Shown {
    name: String,
    games: Vec<Game>,
    standings: Vec<Standing>,
    adjustments: Vec<Adjustment>,
    pot: Vec<Pot>,
}

#[derive(Serialize)]
struct Adjustment {
    id: u32,
    player: u32,
    points: Value,
    reason: String,
}

#[derive(Serialize)]
struct Game {
    id: u32,
    name: String,
    played_at: Timestamp,
    players: u32,
    weight: Value,
    /// Why the formula gives nobody any points for it.
    unscored: Option<NoValue>,
}

#[derive(Serialize)]
struct Standing {
    rank: u32,
    movement: Option<i32>,
    player: u32,
    name: String,
    points: Value,
    games: u32,
    wins: u32,
    knockouts: u32,
    winnings: Vec<Amount>,
    adjusted_by: Value,
    scores: Vec<Score>,
}

#[derive(Serialize)]
struct Score {
    game: u32,
    place: u32,
    points: Value,
    dropped: bool,
}

pub(super) fn show(club: &Club, id: SeasonId) -> Result<()> {
    let season = club.seasons().standings(id)?;
    let game = |game: &CountedGame| Game {
        id: game.id.0,
        name: game.name.clone(),
        played_at: Timestamp(game.played_at),
        players: game.players,
        weight: number(Points(game.weight.0.into())),
        unscored: game.unscored,
    };
    let score = |score: &SeasonScore| Score {
        game: season.games[score.number as usize - 1].id.0,
        place: score.place,
        points: number(score.points),
        dropped: score.dropped,
    };
    let standing = |SeasonRow { standing, scores, winnings, .. }: &SeasonRow| Standing {
        rank: standing.rank,
        movement: standing.movement,
        player: standing.player.0,
        name: club.players().member(standing.player).details.name,
        points: number(standing.points),
        games: standing.games,
        wins: standing.wins,
        knockouts: standing.knockouts,
        winnings: winnings.clone(),
        adjusted_by: number(standing.adjusted_by),
        scores: scores.iter().map(score).collect(),
    };
    let (games, standings) = (season.games.iter().map(game).collect(), season.rows.iter().map(standing).collect());
    let adjustment = |it: &AdjustmentLine| Adjustment {
        id: it.id.0,
        player: it.person.id.0,
        points: number(it.points),
        reason: it.reason.clone(),
    };
    let (adjustments, pot) = (season.adjustments.iter().map(adjustment).collect(), club.games().pots(id, None));
    output::reply(&Shown { name: season.name.clone(), games, standings, adjustments, pot })
}

/// 25 or 13.5. A total can pass what a [`crate::decimal::Decimal`] holds.
pub(super) fn number(Points(hundredths): Points) -> Value {
    match hundredths % 100 {
        0 => (hundredths / 100).into(),
        _ => (hundredths as f64 / 100.0).into(),
    }
}
