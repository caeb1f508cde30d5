//! Searching a tournament, and its long lists by the page.

use gyoji_club::rules::mtt::TableView;
use gyoji_club::rules::{Page, PlayerId, ScheduledPeriod, Slice};
use gyoji_club::{Candidate, Entrant, EntrantOrder, Found, GameId, LedgerPage, RecordLine, SeatedPerson};
use gyoji_host_macros::request;

use crate::caller::Caller;
use crate::faults::Reply;
use crate::host::Host;

#[request(Desk)]
fn find(host: &Host, game: GameId, query: String, entered_only: bool) -> Reply<Found> {
    host.read(|club| club.games().find(game, &query, entered_only))
}

#[request(Desk)]
fn candidate(host: &Host, game: GameId, player: PlayerId) -> Reply<Candidate> {
    host.read(|club| club.games().candidate(game, player))
}

#[request(Floor)]
fn tables(host: &Host, caller: &Caller, game: GameId, slice: Slice) -> Reply<Page<TableView>> {
    host.read_game(*caller, game, |club| club.games().tables(game, slice))
}

#[request(Floor)]
fn table(host: &Host, caller: &Caller, game: GameId, number: u32) -> Reply<Option<TableView>> {
    host.read_game(*caller, game, |club| club.games().table(game, number))
}

#[request(Desk)]
fn entrants(host: &Host, game: GameId, order: EntrantOrder, slice: Slice) -> Reply<Page<Entrant>> {
    host.read(|club| club.games().entrants(game, order, slice))
}

#[request(Player)]
fn seat_list(host: &Host, caller: &Caller, game: GameId, slice: Slice) -> Reply<Page<SeatedPerson>> {
    host.read_game(*caller, game, |club| club.games().seat_list(game, slice))
}

#[request(Desk)]
fn record(host: &Host, game: GameId, slice: Slice) -> Reply<Page<RecordLine>> {
    host.read(|club| club.games().record(game, slice))
}

#[request(Desk)]
fn ledger(host: &Host, game: GameId, slice: Slice) -> Reply<LedgerPage> {
    host.read(|club| club.games().ledger(game, slice))
}

#[request(Player)]
fn schedule(host: &Host, caller: &Caller, game: GameId) -> Reply<Vec<ScheduledPeriod>> {
    host.read_game(*caller, game, |club| club.games().schedule(game))
}
