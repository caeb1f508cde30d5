//! Searching a tournament, and its long lists by the page.

use gyoji_club::rules::mtt::TableView;
use gyoji_club::rules::{Page, PlayerId, ScheduledPeriod, Slice};
use gyoji_club::{Candidate, Entrant, EntrantOrder, Found, GameId, LedgerPage, RecordLine, SeatedPerson};

use super::Hub;
use crate::hub::Reply;

#[tauri::command]
#[specta::specta]
pub(super) async fn find(hub: Hub<'_>, game: GameId, query: String, entered_only: bool) -> Reply<Found> {
    hub.ask(move |club| club.find(game, &query, entered_only)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn candidate(hub: Hub<'_>, game: GameId, player: PlayerId) -> Reply<Candidate> {
    hub.ask(move |club| club.candidate(game, player)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn tables(hub: Hub<'_>, game: GameId, slice: Slice) -> Reply<Page<TableView>> {
    hub.ask(move |club| club.tables(game, slice)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn table(hub: Hub<'_>, game: GameId, number: u32) -> Reply<Option<TableView>> {
    hub.ask(move |club| club.table(game, number)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn entrants(hub: Hub<'_>, game: GameId, order: EntrantOrder, slice: Slice) -> Reply<Page<Entrant>> {
    hub.ask(move |club| club.entrants(game, order, slice)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn seat_list(hub: Hub<'_>, game: GameId, slice: Slice) -> Reply<Page<SeatedPerson>> {
    hub.ask(move |club| club.seat_list(game, slice)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn record(hub: Hub<'_>, game: GameId, slice: Slice) -> Reply<Page<RecordLine>> {
    hub.ask(move |club| club.record(game, slice)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn ledger(hub: Hub<'_>, game: GameId, slice: Slice) -> Reply<LedgerPage> {
    hub.ask(move |club| club.ledger(game, slice)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn schedule(hub: Hub<'_>, game: GameId) -> Reply<Vec<ScheduledPeriod>> {
    hub.ask(move |club| club.schedule(game)).await
}
