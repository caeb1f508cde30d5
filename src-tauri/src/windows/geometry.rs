//! Places and sizes on the desktop, in the units in which the system lays its monitors out.
//!
//! Those are pixels, except on macOS. There each monitor reports its place times its own scale, so in pixels a plain
//! projector seems to lie inside a Retina desk. Points are the same on every monitor.

use gyoji_host::{Position, Size, WindowPlace};
use tauri::{LogicalPosition, LogicalSize, PhysicalPosition, PhysicalSize};

use crate::platform::Platform;

const DESK_SIZE: LogicalSize<f64> = LogicalSize::new(1280.0, 720.0);
const LEAST_DESK_SIZE: LogicalSize<f64> = LogicalSize::new(1024.0, 600.0);
/// Room for a title bar on any of the systems.
const TITLE_BAR: f64 = 40.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Area {
    pub position: Position,
    pub size: Size,
}

/// How the desk opens when it has no place to go back to.
#[derive(Debug, PartialEq)]
pub(super) struct DeskSize {
    pub first: LogicalSize<f64>,
    pub least: LogicalSize<f64>,
    pub maximized: bool,
}

impl Area {
    /// From what Tauri reports of a monitor or a window.
    pub(super) fn new(platform: Platform, at: PhysicalPosition<i32>, size: PhysicalSize<u32>, scale: f64) -> Self {
        let scale = if platform == Platform::MacOs { scale } else { 1.0 };
        let (LogicalPosition { x, y }, LogicalSize { width, height }) = (at.to_logical(scale), size.to_logical(scale));
        Self { position: Position { x, y }, size: Size { width, height } }
    }

    pub(super) fn of_monitor(monitor: &tauri::Monitor) -> Self {
        Self::new(Platform::THIS, *monitor.position(), *monitor.size(), monitor.scale_factor())
    }

    pub(super) fn holds_middle_of(self, WindowPlace { position, size, .. }: WindowPlace) -> bool {
        let holds = |start: i32, length: u32, own_start: i32, own_length: u32| {
            (0..i64::from(length)).contains(&(i64::from(own_start) + i64::from(own_length / 2) - i64::from(start)))
        };
        holds(self.position.x, self.size.width, position.x, size.width)
            && holds(self.position.y, self.size.height, position.y, size.height)
    }
}

pub(super) fn position_for_tauri(platform: Platform, Position { x, y }: Position) -> tauri::Position {
    if platform == Platform::MacOs { LogicalPosition::new(x, y).into() } else { PhysicalPosition::new(x, y).into() }
}

pub(super) fn size_for_tauri(platform: Platform, Size { width, height }: Size) -> tauri::Size {
    match platform {
        Platform::MacOs => LogicalSize::new(width, height).into(),
        _ => PhysicalSize::new(width, height).into(),
    }
}

/// `work_area` is the monitor without its task bar or Dock. Where the usual size does not fit, the desk fills it.
pub(super) fn desk_size(work_area: Option<LogicalSize<f64>>) -> DeskSize {
    let room = work_area.map_or(DESK_SIZE, |area| LogicalSize::new(area.width, area.height - TITLE_BAR));
    let within = |size: LogicalSize<f64>| LogicalSize::new(size.width.min(room.width), size.height.min(room.height));
    DeskSize { first: within(DESK_SIZE), least: within(LEAST_DESK_SIZE), maximized: within(DESK_SIZE) != DESK_SIZE }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn monitor(platform: Platform, x: i32, size: (u32, u32), scale: f64) -> Area {
        Area::new(platform, (x, 0).into(), size.into(), scale)
    }

    fn window_at(position: Position) -> WindowPlace {
        WindowPlace { position, size: Size { width: 1024, height: 576 }, maximized: false }
    }

    #[test]
    fn on_macos_a_plain_projector_lies_beside_a_retina_desk() {
        let desk = monitor(Platform::MacOs, 0, (2880, 1800), 2.0);
        let projector = monitor(Platform::MacOs, 1440, (1280, 720), 1.0);
        let window = window_at(projector.position);
        assert_eq!([desk, projector].map(|monitor| monitor.holds_middle_of(window)), [false, true]);
        assert_eq!(position_for_tauri(Platform::MacOs, projector.position), LogicalPosition::new(1440, 0).into());
    }

    #[test]
    fn on_macos_a_retina_monitor_beside_a_plain_one_starts_where_that_ends() {
        assert_eq!(monitor(Platform::MacOs, 3840, (2880, 1800), 2.0).position, Position { x: 1920, y: 0 });
    }

    #[test]
    fn on_windows_monitors_are_laid_out_in_pixels_whatever_their_scale() {
        let projector = monitor(Platform::Windows, 1920, (3840, 2160), 1.5);
        assert_eq!(position_for_tauri(Platform::Windows, projector.position), PhysicalPosition::new(1920, 0).into());
        assert!(!monitor(Platform::Windows, 0, (1920, 1080), 1.5).holds_middle_of(window_at(projector.position)));
    }

    #[test]
    fn the_desk_fits_a_1080p_screen_at_every_scale_of_windows() {
        // The task bar is 48 high before scaling.
        let at = |scale: f64| desk_size(Some(LogicalSize::new(1920.0 / scale, 1080.0 / scale - 48.0)));
        assert_eq!(at(1.25), DeskSize { first: DESK_SIZE, least: LEAST_DESK_SIZE, maximized: false });
        assert_eq!(at(1.5), DeskSize { first: (1280.0, 632.0).into(), least: LEAST_DESK_SIZE, maximized: true });
        assert_eq!(at(2.0), DeskSize { first: (960.0, 452.0).into(), least: (960.0, 452.0).into(), maximized: true });
    }
}
