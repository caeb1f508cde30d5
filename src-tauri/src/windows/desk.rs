//! The director's window.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use tauri::{AppHandle, Manager, PhysicalPosition, PhysicalSize, WebviewUrl, WebviewWindowBuilder, Window};

use crate::hub::Hub;

pub(crate) const LABEL: &str = "desk";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Place {
    position: PhysicalPosition<i32>,
    size: PhysicalSize<u32>,
    maximized: bool,
}

pub(crate) fn open(app: &AppHandle, last_place: Option<Place>) -> tauri::Result<()> {
    #[cfg(target_os = "linux")]
    super::linux::hold_the_caret_still();
    let window = WebviewWindowBuilder::new(app, LABEL, WebviewUrl::default())
        .title("Gyoji")
        .inner_size(1280.0, 720.0)
        .min_inner_size(1024.0, 600.0)
        .background_color(super::INK)
        .build()?;
    let Some(Place { position, size, maximized }) = last_place else { return Ok(()) };
    // The monitor that it was on may be gone.
    let holds = |start: i32, length: u32, point: i64| (0..i64::from(length)).contains(&(point - i64::from(start)));
    let middle = |start: i32, length: u32| i64::from(start) + i64::from(length / 2);
    let is_on = |monitor: &tauri::Monitor| {
        holds(monitor.position().x, monitor.size().width, middle(position.x, size.width))
            && holds(monitor.position().y, monitor.size().height, middle(position.y, size.height))
    };
    if window.available_monitors()?.iter().any(is_on) {
        window.set_position(position)?;
        if maximized { window.maximize()? } else { window.set_size(size)? }
    }
    Ok(())
}

pub(crate) fn raise(app: &AppHandle) {
    if let Some(window) = app.get_webview_window(LABEL) {
        window.unminimize().and_then(|()| window.set_focus()).ok();
    }
}

/// As an event of the page itself. Tauri's own would need a permission to listen to every event there is.
pub(super) fn tell_of_drop(app: &AppHandle, paths: &[PathBuf]) {
    let paths = serde_json::Value::from_iter(paths.iter().map(|path| path.to_string_lossy()));
    if let Some(window) = app.get_webview_window(LABEL) {
        window.eval(format!("dispatchEvent(new CustomEvent('files-dropped', {{ detail: {paths} }}))")).ok();
    }
    raise(app);
}

/// Closing the desk closes the projectors too. Clocks run on, and everything is back at the next start.
pub(super) fn quit(hub: &Hub, window: &Window) {
    if let (Ok(position), Ok(size), Ok(maximized), Ok(false)) =
        (window.outer_position(), window.inner_size(), window.is_maximized(), window.is_fullscreen())
    {
        hub.recall(|memory| memory.desk_place.set(Some(Place { position, size, maximized })));
    }
    hub.app().exit(0);
}
