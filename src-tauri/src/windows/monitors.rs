//! The monitors that are plugged in.

use std::sync::mpsc;

use gyoji_host::{Monitor, Position};
use tauri::{AppHandle, Manager};

use super::geometry::Area;
use super::labels;

/// Lists the monitors from left to right. It waits for the main thread, since GTK may be called only from there.
pub(crate) fn list(app: &AppHandle) -> Vec<Monitor> {
    let (reply, answer) = mpsc::channel();
    let on_main = app.clone();
    app.run_on_main_thread(move || drop(reply.send(ask_the_system(&on_main)))).ok();
    answer.recv().unwrap_or_default()
}

fn ask_the_system(app: &AppHandle) -> Vec<Monitor> {
    let desk = app.get_webview_window(labels::DESK).and_then(|desk| desk.current_monitor().ok().flatten());
    let monitors = app.available_monitors().unwrap_or_default().into_iter().map(|monitor| {
        let (name, size) = (monitor.name().cloned().unwrap_or_default(), monitor.size());
        let position @ Position { x, y } = Area::of_monitor(&monitor).position;
        let has_desk = desk.as_ref().is_none_or(|desk| Area::of_monitor(desk).position == position);
        Monitor { id: Monitor::id_of(&name, x, y), name, width: size.width, height: size.height, x, y, has_desk }
    });
    let mut monitors: Vec<Monitor> = monitors.collect();
    monitors.sort_by_key(|monitor| (monitor.x, monitor.y));
    monitors
}
