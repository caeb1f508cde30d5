//! What players look up on their phones, beside the lists that projectors fetch too.

use gyoji_club::rules::poker::{Placing, PrizeBand};
use gyoji_club::rules::{Page, Person, Slice};
use gyoji_club::{GameId, ProjectorFigure};
use gyoji_host_macros::request;

use crate::caller::Caller;
use crate::faults::Reply;
use crate::host::Host;

#[request(Player)]
fn entrants_named(host: &Host, caller: &Caller, game: GameId, query: String) -> Reply<Vec<Person>> {
    host.read_game(*caller, game, |club| club.games().entrants_named(game, &query))
}

#[request(Player)]
fn places(host: &Host, caller: &Caller, game: GameId, slice: Slice) -> Reply<Page<Placing>> {
    host.read_game(*caller, game, |club| club.games().places(game, slice))
}

/// Empty if the director has taken the prizes off the projector.
#[request(Player)]
fn prizes(host: &Host, caller: &Caller, game: GameId) -> Reply<Vec<PrizeBand>> {
    host.read_game(*caller, game, |club| {
        let room = club.games().poker_pane(game)?.room;
        let singly =
            (1..).zip(room.payouts).map(|(place, prize)| PrizeBand { first: place, last: place, prize, award: None });
        let bands = if room.sit_and_go.is_some() { singly.collect() } else { room.floor.bands };
        Ok(if club.branding().brand().hidden.contains(&ProjectorFigure::Prizes) { Vec::new() } else { bands })
    })
}
