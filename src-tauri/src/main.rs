//! The desktop shell: commands, windows, monitors, dialogs and preferences. It holds no rule.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod awake;
mod backups;
mod commands;
mod dialogs;
mod feed;
mod frames;
mod heartbeat;
mod hub;
mod logging;
mod preferences;
mod session;
mod windows;

use tauri::Manager;

use hub::Hub;

fn main() -> tauri::Result<()> {
    tauri::Builder::default()
        // First, so that a second copy hands over before it touches anything.
        .plugin(tauri_plugin_single_instance::init(|app, _, _| windows::desk::raise(app)))
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(tauri_plugin_dialog::init())
        .plugin(windows::guard::plugin())
        .manage(commands::imports::OpenDraft::default())
        .invoke_handler(commands::builder().invoke_handler())
        .on_window_event(windows::on_event)
        .setup(|app| {
            let folder = std::path::absolute(gyoji_club::default_folder())?;
            logging::start(app.handle(), &folder);
            let hub = Hub::new(app.handle().clone(), folder)?;
            app.manage(hub.clone());
            let place = hub.recall(|memory| *memory.desk_place.get());
            // Its first beat opens the club, which is then read while the desk's window starts.
            tauri::async_runtime::spawn(heartbeat::run(hub));
            Ok(windows::desk::open(app.handle(), place)?)
        })
        .run(tauri::generate_context!())
}
