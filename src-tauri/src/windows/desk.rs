//! The director's window.

use std::path::PathBuf;

use gyoji_host::{Host, WindowPlace};
use tauri::{AppHandle, Manager, WebviewUrl, WebviewWindow};

use super::builder;
use super::geometry::{self, Area, DeskSize, position_for_tauri, size_for_tauri};
use super::labels::DESK;
use crate::platform::Platform;

pub(crate) fn open(app: &AppHandle, last_place: Option<WindowPlace>) -> tauri::Result<()> {
    // The monitor that it was on may be gone.
    let monitors = app.available_monitors()?;
    let last = last_place.and_then(|place| {
        Some((place, monitors.iter().find(|monitor| Area::of_monitor(monitor).holds_middle_of(place))?.clone()))
    });
    let monitor = last.as_ref().map(|(_, monitor)| monitor.clone()).or(app.primary_monitor()?);
    let work_area = monitor.map(|monitor| monitor.work_area().size.to_logical(monitor.scale_factor()));
    let DeskSize { first, least, maximized } = geometry::desk_size(work_area);
    let window = builder::window(app, DESK, WebviewUrl::default())
        .title("Gyoji")
        .inner_size(first.width, first.height)
        .min_inner_size(least.width, least.height)
        .maximized(maximized && last.is_none())
        .build()?;
    let Some((WindowPlace { position, size, maximized }, _)) = last else { return Ok(()) };
    window.set_position(position_for_tauri(Platform::THIS, position))?;
    if maximized { window.maximize() } else { window.set_size(size_for_tauri(Platform::THIS, size)) }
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

pub(crate) fn remember_place(app: &AppHandle) {
    if let Some(Ok(Some(place))) = app.get_webview_window(DESK).map(|window| place_of(&window)) {
        app.state::<Host>().remember_desk_place(place);
    }
}

/// `None` while it is full screen or minimised, when its place is not one to come back to.
fn place_of(window: &WebviewWindow) -> tauri::Result<Option<WindowPlace>> {
    let Area { position, size } =
        Area::new(Platform::THIS, window.outer_position()?, window.inner_size()?, window.scale_factor()?);
    let place = WindowPlace { position, size, maximized: window.is_maximized()? };
    Ok((!window.is_fullscreen()? && !window.is_minimized()?).then_some(place))
}
