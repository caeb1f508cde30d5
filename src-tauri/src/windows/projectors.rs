//! The room's windows.

use gyoji_club::{GameId, SeasonId};
use serde::{Deserialize, Serialize};
use specta::Type;
use tauri::{AppHandle, LogicalSize, Manager, WebviewUrl, WebviewWindowBuilder, Wry};

use super::monitors::{self, Monitor};
use crate::hub::{Hub, Reply, window_failed};

const LABEL_PREFIX: &str = "projector-";
const WINDOWED_SIZE: LogicalSize<f64> = LogicalSize::new(1024.0, 576.0);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, Type)]
pub(crate) struct ProjectorId(u32);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub(crate) struct Projector {
    pub(crate) id: ProjectorId,
    /// Side by side.
    pub(crate) games: Vec<GameId>,
    /// Full screen there, or in a window if it is `None` or not plugged in.
    monitor: Option<String>,
    /// The seat list instead of the scene that play calls for.
    pub(crate) shows_seats: bool,
    /// In a pane of its own, beside any games.
    pub(crate) shows_leaderboard: bool,
    /// Its standings have a pane of their own too.
    pub(crate) season: Option<SeasonId>,
}

impl ProjectorId {
    pub(crate) fn of_window(label: &str) -> Option<Self> {
        label.strip_prefix(LABEL_PREFIX)?.parse().ok().map(Self)
    }

    fn label(self) -> String {
        format!("{LABEL_PREFIX}{}", self.0)
    }
}

/// On a monitor that has neither the desk nor another projector, or else in a window. No game is the leaderboard.
pub(crate) async fn open(hub: &Hub, game: Option<GameId>) -> Reply<()> {
    let monitors = monitors::list(hub.app()).await;
    let spare: Vec<String> = monitors.iter().filter(|it| !it.has_desk).map(|it| it.id.clone()).collect();
    let projector = hub.change(move |_, memory| {
        let others = &memory.stage.get().projectors;
        let id = ProjectorId(others.iter().map(|other| other.id.0).max().unwrap_or(0) + 1);
        let monitor = spare.into_iter().find(|spare| others.iter().all(|other| other.monitor.as_ref() != Some(spare)));
        let projector = Projector {
            id,
            games: Vec::from_iter(game),
            monitor,
            shows_seats: false,
            shows_leaderboard: game.is_none(),
            season: None,
        };
        memory.stage.update(|stage| stage.projectors.push(projector.clone()));
        Ok(projector)
    });
    show(hub.app(), &projector.await?, &monitors).await.map_err(window_failed)
}

pub(crate) async fn set(hub: &Hub, projector: Projector) -> Reply<()> {
    let moved = hub.change(move |_, memory| {
        let mut moved = None;
        memory.stage.update(|stage| {
            if let Some(old) = stage.projectors.iter_mut().find(|old| old.id == projector.id) {
                moved = (old.monitor != projector.monitor).then(|| projector.clone());
                *old = projector;
            }
        });
        Ok(moved)
    });
    let Some(moved) = moved.await? else { return Ok(()) };
    show(hub.app(), &moved, &monitors::list(hub.app()).await).await.map_err(window_failed)
}

pub(crate) async fn close(hub: &Hub, id: ProjectorId) -> Reply<()> {
    hub.change(move |_, memory| {
        memory.stage.update(|stage| stage.projectors.retain(|projector| projector.id != id));
        Ok(())
    })
    .await?;
    hub.app().get_webview_window(&id.label()).map_or(Ok(()), |window| window.destroy()).map_err(window_failed)
}

/// Places every projector anew when the monitors are not the ones `known`, as at launch or when one is unplugged.
pub(crate) async fn follow_monitors(hub: &Hub, known: &mut Vec<String>) {
    let monitors = monitors::list(hub.app()).await;
    let present: Vec<String> = monitors.iter().map(|monitor| monitor.id.clone()).collect();
    if present != *known {
        *known = present;
        for projector in hub.recall(|memory| memory.stage.get().projectors.clone()) {
            if show(hub.app(), &projector, &monitors).await.is_err() {
                known.clear();
            }
            // One that came back as a window must not hide the desk.
            super::desk::raise(hub.app());
        }
    }
}

fn plan(app: &AppHandle, id: ProjectorId) -> WebviewWindowBuilder<'_, Wry, AppHandle> {
    WebviewWindowBuilder::new(app, id.label(), WebviewUrl::App("projector.html".into()))
        .title(format!("Gyoji {}", id.0))
        .inner_size(WINDOWED_SIZE.width, WINDOWED_SIZE.height)
        .background_color(super::INK)
        // The director's keys stay with the desk.
        .focused(false)
        .focusable(false)
}

/// Not on the main thread: creating a window there deadlocks Windows.
async fn show(app: &AppHandle, projector: &Projector, monitors: &[Monitor]) -> tauri::Result<()> {
    let id = projector.id;
    let window = match app.get_webview_window(&id.label()) {
        Some(window) => window,
        #[cfg(target_os = "linux")]
        None => super::linux::build_beside_desk(app, move |app| plan(app, id)).await?,
        #[cfg(not(target_os = "linux"))]
        None => plan(app, id).build()?,
    };
    if let Some(monitor) = monitors.iter().find(|monitor| projector.monitor.as_ref() == Some(&monitor.id)) {
        return window.set_fullscreen_on_monitor(monitor.corner());
    }
    window.set_fullscreen(false)?;
    window.set_size(WINDOWED_SIZE)?;
    monitors.iter().find(|monitor| monitor.has_desk).map_or(Ok(()), |monitor| window.set_position(monitor.corner()))
}
