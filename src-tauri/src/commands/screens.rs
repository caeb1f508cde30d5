//! Subscribing windows, and choosing what is on which screen.

use gyoji_club::GameId;
use tauri::WebviewWindow;
use tauri::ipc::Channel;

use super::Hub;
use crate::feed::{DeskFrame, Feed, RoomFrame, Update};
use crate::hub::{Reply, window_failed};
use crate::preferences::Preferences;
use crate::windows::monitors::Monitor;
use crate::windows::projectors::{self, Projector, ProjectorId};

/// The first update holds a whole frame.
#[tauri::command]
#[specta::specta]
pub(super) async fn watch_desk(hub: Hub<'_>, updates: Channel<Update<DeskFrame>>) -> Reply<()> {
    hub.change(|session, _| {
        session.desk = Some(Feed::new(updates));
        Ok(())
    })
    .await
}

/// The first update holds a whole frame.
#[tauri::command]
#[specta::specta]
pub(super) async fn watch_room(hub: Hub<'_>, window: WebviewWindow, updates: Channel<Update<RoomFrame>>) -> Reply<()> {
    let id = ProjectorId::of_window(window.label());
    hub.change(move |session, _| {
        session.rooms.extend(id.map(|id| (id, Feed::new(updates))));
        Ok(())
    })
    .await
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
