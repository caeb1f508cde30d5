//! The desk's window, the projectors' windows, and the monitors that they go on.

pub(crate) mod desk;
pub(crate) mod guard;
#[cfg(target_os = "linux")]
mod linux;
pub(crate) mod monitors;
pub(crate) mod projectors;

use tauri::window::Color;
use tauri::{DragDropEvent, Manager, Window, WindowEvent};

use crate::hub::Hub;
use projectors::ProjectorId;

/// Shown until the page paints, so that no window flashes white.
const INK: Color = Color(0x11, 0x10, 0x13, 0xff);

pub(crate) fn on_event(window: &Window, event: &WindowEvent) {
    if let WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) = event
        && window.label() == desk::LABEL
    {
        desk::tell_of_drop(window.app_handle(), paths);
    }
    let WindowEvent::CloseRequested { .. } = event else { return };
    let hub = window.state::<Hub>().inner().clone();
    match ProjectorId::of_window(window.label()) {
        Some(id) => drop(tauri::async_runtime::spawn(async move { projectors::close(&hub, id).await })),
        None => desk::quit(&hub, window),
    }
}
