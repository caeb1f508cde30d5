//! The director's window.

use std::path::PathBuf;

use gyoji_host::{Host, Position, Size, WindowPlace};
use tauri::{AppHandle, Manager, PhysicalPosition, PhysicalSize, WebviewUrl, WebviewWindowBuilder, Window};

use super::labels::DESK;

pub(crate) fn open(app: &AppHandle, last_place: Option<WindowPlace>) -> tauri::Result<()> {
    #[cfg(target_os = "linux")]
    super::linux::stop_caret_blinking();
    let window = WebviewWindowBuilder::new(app, DESK, WebviewUrl::default())
        .title("Gyoji")
        .inner_size(1280.0, 720.0)
        .min_inner_size(1024.0, 600.0)
        .background_color(super::BACKGROUND)
        .build()?;
    let Some(WindowPlace { position, size, maximized }) = last_place else { return Ok(()) };
    // The monitor that it was on may be gone.
    let holds = |start: i32, length: u32, point: i64| (0..i64::from(length)).contains(&(point - i64::from(start)));
    let middle = |start: i32, length: u32| i64::from(start) + i64::from(length / 2);
    let is_on = |monitor: &tauri::Monitor| {
        holds(monitor.position().x, monitor.size().width, middle(position.x, size.width))
            && holds(monitor.position().y, monitor.size().height, middle(position.y, size.height))
    };
    if window.available_monitors()?.iter().any(is_on) {
        window.set_position(PhysicalPosition::new(position.x, position.y))?;
        if maximized { window.maximize()? } else { window.set_size(PhysicalSize::new(size.width, size.height))? }
    }
    Ok(())
}

pub(crate) fn raise(app: &AppHandle) {
    if let Some(window) = app.get_webview_window(DESK) {
        window.unminimize().and_then(|()| window.set_focus()).ok();
    }
}

pub(crate) fn set_full_screen(app: &AppHandle, on: bool) -> tauri::Result<()> {
    app.get_webview_window(DESK).ok_or(tauri::Error::WindowNotFound)?.set_fullscreen(on)
}

/// Sends a DOM event. To get Tauri's own drop event, the page would need a permission to listen to every event.
pub(super) fn send_dropped_files(app: &AppHandle, paths: &[PathBuf]) {
    let paths = serde_json::Value::from_iter(paths.iter().map(|path| path.to_string_lossy()));
    if let Some(window) = app.get_webview_window(DESK) {
        window.eval(format!("dispatchEvent(new CustomEvent('files-dropped', {{ detail: {paths} }}))")).ok();
    }
    raise(app);
}

/// Closing the desk closes the projectors too. Clocks run on, and everything is back at the next start.
pub(super) fn quit(window: &Window) {
    if let (Ok(PhysicalPosition { x, y }), Ok(PhysicalSize { width, height }), Ok(maximized), Ok(false)) =
        (window.outer_position(), window.inner_size(), window.is_maximized(), window.is_fullscreen())
    {
        let place = WindowPlace { position: Position { x, y }, size: Size { width, height }, maximized };
        window.state::<Host>().remember_desk_place(place);
    }
    window.app_handle().exit(0);
}
