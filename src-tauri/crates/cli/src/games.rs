//! The `new` and `list` commands.

use gyoji_club::rules::Slice;
use gyoji_club::{Club, GameSummary};
use serde::Serialize;

use crate::error::Result;
use crate::{output, settings, words};

#[derive(Serialize)]
struct Created {
    id: u32,
}

#[derive(Serialize)]
struct Listed {
    id: u32,
    name: String,
    /// `None` if its record cannot be read.
    status: Option<&'static str>,
}

pub(crate) fn new_mtt(club: &mut Club, name: &str, settings: &str) -> Result<()> {
    let id = club.create_tournament(name, settings::for_new_tournament(settings)?)?;
    output::reply(&Created { id: id.0 })
}

pub(crate) fn list(club: &Club) -> Result<()> {
    let mut games = past_games(club);
    games.extend(club.live_games());
    games.sort_by_key(|game| game.id);
    let row = |GameSummary { id, name, listing, .. }| Listed {
        id: id.0,
        name,
        status: listing.map(|listing| words::status(listing.status)),
    };
    output::reply(&games.into_iter().map(row).collect::<Vec<_>>())
}

/// The club hands them out a page at a time.
fn past_games(club: &Club) -> Vec<GameSummary> {
    let mut games = Vec::new();
    loop {
        let page = club.past_games(Slice { offset: games.len().try_into().unwrap_or(u32::MAX), limit: u32::MAX });
        if page.rows.is_empty() {
            return games;
        }
        games.extend(page.rows);
    }
}
