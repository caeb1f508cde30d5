//! The projectors' windows.

use std::sync::Once;

use gyoji_host::{Monitor, Placement, Position, ProjectorId};
use tauri::{AppHandle, LogicalSize, Manager, WebviewUrl, WebviewWindow, WindowEvent};

use super::geometry::position_for_tauri;
use super::{builder, desk, labels};
use crate::platform::Platform;

const WINDOWED_SIZE: LogicalSize<f64> = LogicalSize::new(1024.0, 576.0);

/// Must not be called on the main thread, where creating a window deadlocks Windows.
pub(crate) fn show(app: &AppHandle, id: ProjectorId, placement: Placement) -> tauri::Result<()> {
    let window = match app.get_webview_window(&labels::of_projector(id)) {
        Some(window) => window,
        None => open(app, id)?,
    };
    match placement {
        // Tauri would look the monitor up by pixels, which on macOS can find the desk's. So the window is moved there
        // first. A simple full screen needs no Space of its own, and so leaves the desk's monitor alone.
        Placement::FullScreen(monitor) if Platform::THIS == Platform::MacOs => {
            window.set_simple_fullscreen(false)?;
            window.set_position(corner(monitor))?;
            window.set_simple_fullscreen(true)
        }
        Placement::FullScreen(monitor) => window.set_fullscreen_on_monitor(corner(monitor).to_physical(1.0)),
        Placement::Windowed(monitor) => {
            // On the other systems this is the same as `set_fullscreen`.
            window.set_simple_fullscreen(false)?;
            window.set_size(WINDOWED_SIZE)?;
            monitor.map_or(Ok(()), |monitor| window.set_position(corner(monitor)))
        }
    }
}

pub(crate) fn close(app: &AppHandle, id: ProjectorId) -> tauri::Result<()> {
    app.get_webview_window(&labels::of_projector(id)).map_or(Ok(()), |window| window.destroy())
}

pub(crate) fn reload_all(app: &AppHandle) {
    for window in app.webview_windows().values().filter(|window| window.label() != labels::DESK) {
        // This fails only for a window that is closing anyway.
        window.reload().ok();
    }
}

/// The keyboard's focus stays with the desk.
fn open(app: &AppHandle, id: ProjectorId) -> tauri::Result<WebviewWindow> {
    let window = builder::window(app, &labels::of_projector(id), WebviewUrl::App("projector.html".into()))
        .title(format!("Gyoji {}", id.0))
        .inner_size(WINDOWED_SIZE.width, WINDOWED_SIZE.height)
        .focused(false)
        .focusable(false)
        .build()?;
    // On Wayland a new window cannot decline the focus, so it hands it back.
    let (app, first_focus) = (app.clone(), Once::new());
    window.on_window_event(move |event| {
        if let WindowEvent::Focused(true) = event {
            first_focus.call_once(|| desk::raise(&app));
        }
    });
    Ok(window)
}

fn corner(&Monitor { x, y, .. }: &Monitor) -> tauri::Position {
    position_for_tauri(Platform::THIS, Position { x, y })
}
