//! What the director does to a window itself: closing it, or dropping files on it.

use gyoji_host::{Caller, Host};
use serde_json::json;
use tauri::{DragDropEvent, Manager, Window, WindowEvent};

use super::{desk, labels};

pub(crate) fn handle(window: &Window, event: &WindowEvent) {
    match (labels::caller(window.label()), event) {
        (Some(Caller::MainDesk), WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. })) => {
            desk::send_dropped_files(window.app_handle(), paths);
        }
        (Some(Caller::MainDesk), WindowEvent::CloseRequested { api, .. }) => {
            // Closing the desk quits. The window stays until then, so that its place can be saved as on any other exit.
            api.prevent_close();
            window.app_handle().exit(0);
        }
        (Some(Caller::Projector(projector)), WindowEvent::CloseRequested { .. }) => {
            // Closing a projector's window does the same as closing it from the desk.
            let (host, arguments) = (window.state::<Host>().inner().clone(), json!({ "projector": projector }));
            tauri::async_runtime::spawn(async move { host.ask(Caller::MainDesk, "close_projector", &arguments).await });
        }
        _ => {}
    }
}
