//! Flights, bags, mystery envelopes and an event's logo.

use std::path::PathBuf;

use gyoji_club::rules::mtt::EnvelopesView;
use gyoji_club::{BagRow, GameId, GameLogo};
use gyoji_host_macros::request;

use crate::faults::Reply;
use crate::host::Host;

#[request(Desk)]
fn add_flight(host: &Host, game: GameId, name: String) -> Reply<GameId> {
    host.change(|club| club.games_mut().add_flight(game, &name))
}

#[request(Desk)]
fn bags(host: &Host, game: GameId) -> Reply<Vec<BagRow>> {
    host.read(|club| club.games().bags(game))
}

#[request(Desk)]
fn envelopes(host: &Host, game: GameId) -> Reply<EnvelopesView> {
    host.read(|club| club.games().envelopes(game))
}

#[request(MainDesk)]
fn set_game_logo(host: &Host, game: GameId, file: Option<PathBuf>) -> Reply<()> {
    let logo = file.as_deref().map(GameLogo::read).transpose()?;
    host.change(|club| club.games_mut().set_logo(game, logo))
}
