//! The desktop shell: the adapter between Tauri and `gyoji-host`.
//!
//! It passes the windows' requests to the host, and gives the host windows, monitors and dialogs.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod awake;
mod desktop;
mod dialogs;
#[cfg(target_os = "linux")]
mod graphics;
mod logging;
#[cfg(target_os = "macos")]
mod menu;
mod network;
mod platform;
mod region;
mod requests;
mod windows;

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use gyoji_host::Host;
use tauri::{App, Manager, RunEvent};

use desktop::Desktop;

fn main() -> ExitCode {
    run().map_or_else(|error| report_failure(&*error), |()| ExitCode::SUCCESS)
}

fn run() -> Result<(), Box<dyn Error>> {
    #[cfg(target_os = "linux")]
    graphics::paint_directly_without_a_card()?;
    // Tauri panics if there is no display, so check for one first.
    #[cfg(target_os = "linux")]
    gtk::init()
        .map_err(|_| "there is no display to open its windows on. Start it from a desktop, or use gyoji-cli.")?;
    let app = tauri::Builder::default()
        // This plugin comes first, so that a second copy of the app exits before it touches any file.
        .plugin(tauri_plugin_single_instance::init(|app, _, _| windows::desk::raise(app)))
        .plugin(tauri_plugin_dialog::init())
        .plugin(windows::guard::plugin())
        .invoke_handler(requests::pass_to_host)
        .on_window_event(windows::events::handle)
        .setup(|app| {
            // Tauri panics if this closure returns an error.
            if let Err(error) = set_up(app) {
                report_failure(&*error);
                std::process::exit(1);
            }
            Ok(())
        })
        .build(tauri::generate_context!())?;
    app.run(|app, event| {
        if let (RunEvent::Exit, Some(host)) = (event, app.try_state::<Host>()) {
            // Saved here and not when the desk closes, since Cmd+Q ends the app without closing any window.
            windows::desk::remember_place(app);
            host.prepare_to_exit();
        }
    });
    Ok(())
}

fn set_up(app: &App) -> Result<(), Box<dyn Error>> {
    let folder = std::path::absolute(gyoji_host::default_folder())?;
    let host = Host::new(folder, Desktop::new(app.handle().clone()));
    logging::start(app.handle(), host.logs_folder());
    app.manage(host.clone());
    #[cfg(target_os = "macos")]
    menu::install(app.handle(), host.chosen_language())?;
    // Started first, so that the club is read while the desk's window opens.
    tauri::async_runtime::spawn(host.clone().run());
    network::start(app.handle(), &host)?;
    Ok(windows::desk::open(app.handle(), host.desk_place())?)
}

/// Reports a failure to start, when there is no window to show it in.
fn report_failure(error: &dyn Error) -> ExitCode {
    log::error!("Gyoji cannot start: {error}");
    // `eprintln!` would panic if standard error were closed.
    writeln!(io::stderr(), "Gyoji cannot start: {error}").ok();
    ExitCode::FAILURE
}
