//! The `ratings` command.

use gyoji_club::rules::{PlayerId, Slice};
use gyoji_club::{Club, Ranked};
use serde::Serialize;

use crate::error::Result;
use crate::output;
use crate::paging::every_row;

#[derive(Serialize)]
struct Listed {
    rank: u32,
    player: u32,
    name: String,
    /// Uncapped, as in a view.
    rating: i64,
    shown_rating: i64,
    games: u32,
    wins: u32,
}

pub(crate) fn list(club: &Club) -> Result<()> {
    let row = |Ranked { rank, .. }| Listed {
        rank: rank.rank,
        player: rank.player.0,
        name: club.players().member(rank.player).details.name,
        rating: uncapped(club, rank.player).unwrap_or(rank.shown),
        shown_rating: rank.shown,
        games: rank.games,
        wins: rank.wins,
    };
    output::reply(&every_row(|slice| club.players().leaderboard(slice)).into_iter().map(row).collect::<Vec<_>>())
}

/// The leaderboard holds only what screens show, but the latest game has the rest.
fn uncapped(club: &Club, player: PlayerId) -> Option<i64> {
    let latest = club.players().rating_history(player, Slice { offset: 0, limit: 1 }).rows.pop()?.point.rating;
    Some(latest.before + latest.change?)
}
