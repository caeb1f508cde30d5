//! Feeding windows, and choosing what is on which screen.

use gyoji_club::GameId;
use tauri::WebviewWindow;

use super::Hub;
use crate::feed::{Feed, Update};
use crate::frames::{DeskFrame, RoomFrame};
use crate::hub::{Reply, window_failed};
use crate::preferences::Preferences;
use crate::windows::monitors::Monitor;
use crate::windows::projectors::{self, Projector, ProjectorId};

/// Waits for the update after `seen`. `None` tells the window to start again, with nothing seen.
#[tauri::command]
#[specta::specta]
pub(super) async fn watch_desk(hub: Hub<'_>, seen: Option<u32>) -> Reply<Option<Update<DeskFrame>>> {
    let follower = match seen {
        None => hub.change(|session, _| Ok(Some(session.desk.get_or_insert_default().follow()))).await?,
        Some(_) => hub.with(|session, _| Ok(session.desk.as_ref().map(Feed::follow))).await?,
    };
    let Some(follower) = follower else { return Ok(None) };
    Ok(follower.after(seen).await)
}

/// The same for a projector, which gets its own feed and no other.
#[tauri::command]
#[specta::specta]
pub(super) async fn watch_room(
    hub: Hub<'_>,
    window: WebviewWindow,
    seen: Option<u32>,
) -> Reply<Option<Update<RoomFrame>>> {
    let Some(id) = ProjectorId::of_window(window.label()) else { return Ok(None) };
    let follower = match seen {
        None => hub.change(move |session, _| Ok(Some(session.rooms.entry(id).or_default().follow()))).await?,
        Some(_) => hub.with(move |session, _| Ok(session.rooms.get(&id).map(Feed::follow))).await?,
    };
    let Some(follower) = follower else { return Ok(None) };
    Ok(follower.after(seen).await)
}

/// Answers even when the club will not open.
#[tauri::command]
#[specta::specta]
pub(super) async fn preferences(hub: Hub<'_>) -> Reply<Preferences> {
    Ok(hub.recall(|memory| memory.preferences.get().clone()))
}

#[tauri::command]
#[specta::specta]
pub(super) async fn set_preferences(hub: Hub<'_>, preferences: Preferences) -> Reply<()> {
    hub.change(|_, memory| {
        memory.preferences.set(preferences);
        Ok(())
    })
    .await
}

/// `None` is the home screen.
#[tauri::command]
#[specta::specta]
pub(super) async fn show_game(hub: Hub<'_>, game: Option<GameId>) -> Reply<()> {
    hub.change(move |session, memory| {
        game.map(|game| session.club.game_view(game)).transpose()?;
        memory.stage.update(|stage| stage.game = game);
        Ok(())
    })
    .await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn monitors(hub: Hub<'_>) -> Reply<Vec<Monitor>> {
    Ok(crate::windows::monitors::list(hub.app()).await)
}

#[tauri::command]
#[specta::specta]
pub(super) async fn open_projector(hub: Hub<'_>, game: Option<GameId>) -> Reply<()> {
    projectors::open(&hub, game).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn set_projector(hub: Hub<'_>, projector: Projector) -> Reply<()> {
    projectors::set(&hub, projector).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn close_projector(hub: Hub<'_>, projector: ProjectorId) -> Reply<()> {
    projectors::close(&hub, projector).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn set_full_screen(window: WebviewWindow, on: bool) -> Reply<()> {
    window.set_fullscreen(on).map_err(window_failed)
}
