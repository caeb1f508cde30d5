//! Choosing files, and the long work that is done on them.

use std::path::PathBuf;

use gyoji_club::PictureId;

use super::Hub;
use crate::dialogs;
use crate::hub::{Reply, blocking};

/// `None` if the director cancels the dialog, here and below.
#[tauri::command]
#[specta::specta]
pub(super) async fn choose_file(hub: Hub<'_>, extensions: Vec<String>) -> Reply<Option<PathBuf>> {
    let app = hub.app().clone();
    blocking(move || Ok(dialogs::open_file(&app, &extensions.iter().map(String::as_str).collect::<Vec<_>>()))).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn choose_folder(hub: Hub<'_>) -> Reply<Option<PathBuf>> {
    let app = hub.app().clone();
    blocking(move || Ok(dialogs::choose_folder(&app))).await
}

/// As a `data:` address.
#[tauri::command]
#[specta::specta]
pub(super) async fn picture(hub: Hub<'_>, picture: PictureId) -> Reply<Option<String>> {
    hub.ask(move |club| club.picture(picture)).await
}

/// How far the long work has got, in thousandths, if that is known. It does not wait for the club.
#[tauri::command]
#[specta::specta]
pub(super) fn progress(hub: Hub<'_>) -> Option<u32> {
    hub.progress().thousandths()
}

#[tauri::command]
#[specta::specta]
pub(super) fn call_off(hub: Hub<'_>) {
    hub.progress().cancel();
}
