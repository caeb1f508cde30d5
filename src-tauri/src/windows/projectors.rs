//! The projectors' windows.

use gyoji_host::{Monitor, Placement, ProjectorId};
use tauri::{AppHandle, LogicalSize, Manager, PhysicalPosition, WebviewUrl, WebviewWindowBuilder, Wry};

use super::labels;

const WINDOWED_SIZE: LogicalSize<f64> = LogicalSize::new(1024.0, 576.0);

/// Must not be called on the main thread, where creating a window deadlocks Windows.
pub(crate) fn show(app: &AppHandle, id: ProjectorId, placement: Placement) -> tauri::Result<()> {
    let window = match app.get_webview_window(&labels::of_projector(id)) {
        Some(window) => window,
        #[cfg(target_os = "linux")]
        None => super::linux::build_in_desk_process(app, move |app| builder(app, id))?,
        #[cfg(not(target_os = "linux"))]
        None => builder(app, id).build()?,
    };
    match placement {
        Placement::FullScreen(monitor) => window.set_fullscreen_on_monitor(corner(monitor)),
        Placement::Windowed(monitor) => {
            window.set_fullscreen(false)?;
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

fn builder(app: &AppHandle, id: ProjectorId) -> WebviewWindowBuilder<'_, Wry, AppHandle> {
    WebviewWindowBuilder::new(app, labels::of_projector(id), WebviewUrl::App("projector.html".into()))
        .title(format!("Gyoji {}", id.0))
        .inner_size(WINDOWED_SIZE.width, WINDOWED_SIZE.height)
        .background_color(super::BACKGROUND)
        // The keyboard's focus stays with the desk.
        .focused(false)
        .focusable(false)
}

fn corner(monitor: &Monitor) -> PhysicalPosition<f64> {
    PhysicalPosition::new(monitor.x.into(), monitor.y.into())
}
