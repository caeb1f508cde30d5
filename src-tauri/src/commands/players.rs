//! The club's list of players.

use std::path::PathBuf;

use gyoji_club::rules::{Page, PlayerId, Slice};
use gyoji_club::{Backups, Career, Member, Outing, OutingFilter, PlayerDetails, read_portrait};

use super::Hub;
use crate::backups;
use crate::hub::{Reply, blocking};

#[tauri::command]
#[specta::specta]
pub(super) async fn members(hub: Hub<'_>, query: String, slice: Slice) -> Reply<Page<Member>> {
    hub.ask(move |club| Ok(club.search_members(&query, slice))).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn archived_members(hub: Hub<'_>, query: String, slice: Slice) -> Reply<Page<Member>> {
    hub.ask(move |club| Ok(club.search_archive(&query, slice))).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn career(hub: Hub<'_>, player: PlayerId) -> Reply<Career> {
    hub.ask(move |club| club.career(player)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn outings(hub: Hub<'_>, player: PlayerId, filter: OutingFilter, slice: Slice) -> Reply<Page<Outing>> {
    hub.ask(move |club| club.outings(player, filter, slice)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn set_player_picture(hub: Hub<'_>, player: PlayerId, file: Option<PathBuf>) -> Reply<()> {
    let picture = blocking(move || Ok(file.as_deref().map(read_portrait).transpose()?)).await?;
    hub.change(move |session, _| session.club.set_player_picture(player, picture.as_ref())).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn set_archived(hub: Hub<'_>, player: PlayerId, archived: bool) -> Reply<()> {
    hub.change(move |session, _| session.club.set_archived(player, archived)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn merge_players(hub: Hub<'_>, duplicate: PlayerId, kept: PlayerId) -> Reply<()> {
    hub.change(move |session, _| session.club.merge_players(duplicate, kept)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn separate_player(hub: Hub<'_>, player: PlayerId) -> Reply<()> {
    hub.change(move |session, _| session.club.separate_player(player)).await
}

/// It answers once the backups are done too, with the second folders that are away and have yet to be.
#[tauri::command]
#[specta::specta]
pub(super) async fn erase_player(hub: Hub<'_>, player: PlayerId) -> Reply<Vec<PathBuf>> {
    hub.change(move |session, _| session.club.erase_player(player)).await?;
    backups::finish_erasing(&hub).await?;
    let backups = Backups::of(hub.folder());
    blocking(move || Ok(backups.folders_to_erase_from())).await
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
