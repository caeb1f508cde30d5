//! The system's file dialogs. Each blocks until it is answered, and gives `None` if the director cancels.

use std::path::PathBuf;

use tauri::{AppHandle, Manager, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};

use crate::windows::labels;

pub(crate) fn save_file(app: &AppHandle, stem: &str, extension: &str) -> Option<PathBuf> {
    let dialog = desk_dialog(app).add_filter(extension.to_uppercase(), &[extension]);
    dialog.set_file_name(format!("{stem}.{extension}")).blocking_save_file()?.into_path().ok()
}

pub(crate) fn open_file(app: &AppHandle, extensions: &[String]) -> Option<PathBuf> {
    dialog_for(app, extensions).blocking_pick_file()?.into_path().ok()
}

pub(crate) fn open_files(app: &AppHandle, extensions: &[String]) -> Vec<PathBuf> {
    let picked = dialog_for(app, extensions).blocking_pick_files().unwrap_or_default();
    picked.into_iter().filter_map(|file| file.into_path().ok()).collect()
}

fn dialog_for(app: &AppHandle, extensions: &[String]) -> FileDialogBuilder<Wry> {
    // GTK's filters are case-sensitive, and a camera names its files in capitals.
    let capitals: Vec<String> = extensions.iter().map(|extension| extension.to_uppercase()).collect();
    let both: Vec<&str> = extensions.iter().chain(&capitals).map(String::as_str).collect();
    desk_dialog(app).add_filter(capitals.join(", "), &both)
}

pub(crate) fn choose_folder(app: &AppHandle) -> Option<PathBuf> {
    desk_dialog(app).blocking_pick_folder()?.into_path().ok()
}

fn desk_dialog(app: &AppHandle) -> FileDialogBuilder<Wry> {
    let mut dialog = app.dialog().file();
    if let Some(desk) = app.get_webview_window(labels::DESK) {
        dialog = dialog.set_parent(&desk);
    }
    if let Ok(documents) = app.path().document_dir() {
        dialog = dialog.set_directory(documents);
    }
    dialog
}
