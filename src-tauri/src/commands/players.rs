//! The club's list of players.

use gyoji_club::rules::{Page, PlayerId, Slice};
use gyoji_club::{Member, PlayerDetails};

use super::Hub;
use crate::hub::Reply;

#[tauri::command]
#[specta::specta]
pub(super) async fn members(hub: Hub<'_>, query: String, slice: Slice) -> Reply<Page<Member>> {
    hub.ask(move |club| Ok(club.search_members(&query, slice))).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn add_player(hub: Hub<'_>, details: PlayerDetails) -> Reply<()> {
    hub.change(|session, _| session.club.add_players(&[details]).map(drop)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn edit_player(hub: Hub<'_>, player: PlayerId, details: PlayerDetails) -> Reply<()> {
    hub.change(move |session, _| session.club.edit_player(player, &details)).await
}
