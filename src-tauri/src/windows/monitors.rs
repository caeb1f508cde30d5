//! The monitors that are plugged in.

use serde::Serialize;
use specta::Type;
use tauri::{AppHandle, Manager, PhysicalPosition};
use tokio::sync::oneshot;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub(crate) struct Monitor {
    /// Its name and place, since two monitors can have one name.
    pub(super) id: String,
    name: String,
    width: u32,
    height: u32,
    x: i32,
    y: i32,
    pub(super) has_desk: bool,
}

impl Monitor {
    pub(super) fn corner(&self) -> PhysicalPosition<f64> {
        PhysicalPosition::new(self.x.into(), self.y.into())
    }
}

/// From left to right. GTK may only be asked on the main thread.
pub(crate) async fn list(app: &AppHandle) -> Vec<Monitor> {
    let (reply, answer) = oneshot::channel();
    let on_main = app.clone();
    app.run_on_main_thread(move || drop(reply.send(look(&on_main)))).ok();
    answer.await.unwrap_or_default()
}

fn look(app: &AppHandle) -> Vec<Monitor> {
    let desk = app.get_webview_window(super::desk::LABEL).and_then(|desk| desk.current_monitor().ok().flatten());
    let monitors = app.available_monitors().unwrap_or_default().into_iter().map(|monitor| {
        let (name, size, &PhysicalPosition { x, y }) =
            (monitor.name().cloned().unwrap_or_default(), monitor.size(), monitor.position());
        let has_desk = desk.as_ref().is_none_or(|desk| desk.position() == monitor.position());
        Monitor { id: format!("{name}@{x},{y}"), name, width: size.width, height: size.height, x, y, has_desk }
    });
    let mut monitors: Vec<Monitor> = monitors.collect();
    monitors.sort_by_key(|monitor| (monitor.x, monitor.y));
    monitors
}
