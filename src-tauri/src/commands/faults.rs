//! The log, for windows.

use std::path::PathBuf;

use tauri::WebviewWindow;

use super::Hub;
use crate::hub::{Reply, blocking};
use crate::logging;

const FAULT_CHARS: usize = 2_000;

/// Something that a page threw. A projector may send this.
#[tauri::command]
#[specta::specta]
pub(super) fn log_fault(window: WebviewWindow, text: String) {
    log::error!("{}: {text:.FAULT_CHARS$}", window.label());
}

/// Opens its folder, and returns it. It needs no club, since that may be what is wrong.
#[tauri::command]
#[specta::specta]
pub(super) async fn show_log(hub: Hub<'_>) -> Reply<PathBuf> {
    let folder = logging::folder(hub.folder());
    blocking(move || {
        // With no file manager, the desk still says where it is.
        tauri_plugin_opener::open_path(&folder, None::<&str>).ok();
        Ok(folder)
    })
    .await
}
