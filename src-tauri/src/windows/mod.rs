//! The desk's window, the projectors' windows, and the monitors that they go on.

pub(crate) mod desk;
pub(crate) mod events;
pub(crate) mod guard;
pub(crate) mod labels;
#[cfg(target_os = "linux")]
mod linux;
pub(crate) mod monitors;
pub(crate) mod projectors;

use tauri::window::Color;

/// Shown until the page paints, so that no window flashes white.
const BACKGROUND: Color = Color(0x11, 0x10, 0x13, 0xff);
