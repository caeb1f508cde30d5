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

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use tauri::{App, Manager, RunEvent};

use hub::Hub;

fn main() -> ExitCode {
    run().map_or_else(|error| complain(&*error), |()| ExitCode::SUCCESS)
}

fn run() -> Result<(), Box<dyn Error>> {
    // Tauri would panic.
    #[cfg(target_os = "linux")]
    gtk::init()
        .map_err(|_| "there is no display to open its windows on. Start it from a desktop, or use gyoji-cli.")?;
    let app = tauri::Builder::default()
        // First, so that a second copy hands over before it touches anything.
        .plugin(tauri_plugin_single_instance::init(|app, _, _| windows::desk::raise(app)))
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(tauri_plugin_dialog::init())
        .plugin(windows::guard::plugin())
        .manage(commands::imports::OpenDraft::default())
        .invoke_handler(commands::builder().invoke_handler())
        .on_window_event(windows::on_event)
        .setup(|app| {
            // Tauri would panic at this failure too.
            if let Err(error) = set_up(app) {
                complain(&*error);
                std::process::exit(1);
            }
            Ok(())
        })
        .build(tauri::generate_context!())?;
    app.run(|app, event| {
        if let (RunEvent::Exit, Some(hub)) = (event, app.try_state::<Hub>()) {
            hub.put_away();
        }
    });
    Ok(())
}

fn set_up(app: &App) -> Result<(), Box<dyn Error>> {
    let folder = std::path::absolute(gyoji_club::default_folder())?;
    logging::start(app.handle(), &folder);
    let hub = Hub::new(app.handle().clone(), folder)?;
    app.manage(hub.clone());
    let place = hub.recall(|memory| *memory.desk_place.get());
    // Its first beat opens the club, which is then read while the desk's window starts.
    tauri::async_runtime::spawn(heartbeat::run(hub.clone()));
    tauri::async_runtime::spawn(backups::watch_folders(hub));
    Ok(windows::desk::open(app.handle(), place)?)
}

/// There is no window to say it in.
fn complain(error: &dyn Error) -> ExitCode {
    log::error!("Gyoji cannot start: {error}");
    // `eprintln!` would panic if standard error were closed.
    writeln!(io::stderr(), "Gyoji cannot start: {error}").ok();
    ExitCode::FAILURE
}
