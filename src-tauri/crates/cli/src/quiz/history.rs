//! The `players history` command.

use gyoji_club::Club;
use gyoji_club::rules::PlayerId;
use gyoji_club::rules::quiz::Tiers;
use serde::Serialize;

use super::{FormatName, Standing};
use crate::error::Result;
use crate::output;
use crate::timestamp::Timestamp;

#[derive(Serialize)]
struct History {
    tiers: Vec<Tier>,
    rounds: Vec<Round>,
}

#[derive(Serialize)]
pub(crate) struct Tier {
    tier: u8,
    correct: u32,
    wrong: u32,
}

#[derive(Serialize)]
struct Round {
    id: u32,
    name: String,
    contest: Option<String>,
    started_at: Option<Timestamp>,
    format: FormatName,
    players: u32,
    standing: Standing,
}

impl Tier {
    pub(crate) fn all(Tiers(counts): Tiers) -> Vec<Self> {
        (1..).zip(counts).map(|(tier, count)| Self { tier, correct: count.correct, wrong: count.wrong }).collect()
    }
}

pub(crate) fn show(club: &Club, id: PlayerId) -> Result<()> {
    let history = club.games().quiz_history(id)?;
    let rounds = history.rounds.into_iter().map(|round| Round {
        id: round.game.0,
        name: round.name,
        contest: round.contest,
        started_at: round.started_at.map(Timestamp),
        format: FormatName(round.format),
        players: round.players,
        standing: Standing::of(round.tile, club),
    });
    output::reply(&History { tiers: Tier::all(history.tiers), rounds: rounds.collect() })
}
