//! What a floor phone asks before it gives a command.

use gyoji_club::GameId;
use gyoji_club::rules::poker::{PlayerAction, Standing};
use gyoji_club::rules::{Person, PlayerId, Refusal};
use gyoji_host_macros::request;
use serde::Serialize;
use specta::Type;

use crate::caller::Caller;
use crate::faults::Reply;
use crate::host::Host;

/// Unlike the desk's candidate, it has no note and no account.
#[derive(Serialize, Type)]
struct FloorPlayer {
    person: Person,
    standing: Standing,
    actions: Vec<PlayerAction>,
    /// The numbers of the further kinds of add-on that they could have now.
    add_on_kinds: Vec<u8>,
}

#[request(Floor)]
fn floor_player(host: &Host, caller: &Caller, game: GameId, player: PlayerId) -> Reply<FloorPlayer> {
    host.read_game(*caller, game, |club| {
        let found = club.games().candidate(game, player).ok().filter(|found| found.has_entered);
        let (standing, found) =
            found.and_then(|found| Some((found.standing?, found))).ok_or(Refusal::NoPlayersGiven)?;
        Ok(FloorPlayer { person: found.person, standing, actions: found.actions, add_on_kinds: found.add_on_kinds })
    })
}

/// In order.
#[request(Floor)]
fn table_numbers(host: &Host, caller: &Caller, game: GameId) -> Reply<Vec<u32>> {
    host.read_game(*caller, game, |club| Ok(club.games().poker(game, None)?.0.tables_in_use()))
}
