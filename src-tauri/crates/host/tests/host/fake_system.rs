//! A computer with no screen: its monitors and its time are whatever a test says, and it notes what it is asked to do.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gyoji_club::rules::{Instant, Span};
use gyoji_club::{TimeSource, system_time};
use gyoji_host::{Monitor, Placement, ProjectorId, System, SystemError};
use parking_lot::{Mutex, MutexGuard};

#[derive(Clone, Default)]
pub(crate) struct FakeSystem(Arc<Mutex<State>>);

#[derive(Default)]
pub(crate) struct State {
    /// Added to the real time.
    pub(crate) skipped: Span,
    /// In place of the real time.
    stopped_at: Option<Instant>,
    pub(crate) monitors: Vec<Monitor>,
    /// The projectors that are open, and where each is.
    pub(crate) windows: BTreeMap<u32, String>,
    pub(crate) reloads: u32,
    /// What the director answers to any dialog.
    pub(crate) chosen: Option<PathBuf>,
    pub(crate) viewed: Vec<PathBuf>,
    pub(crate) is_kept_awake: bool,
    /// Runs once, in the middle of the next change, while the club is locked.
    pub(crate) during_next_change: Option<Box<dyn FnOnce() + Send>>,
}

impl FakeSystem {
    pub(crate) fn stop_clock_at(&self, milliseconds: i64) {
        self.state().stopped_at = Some(Instant(milliseconds));
    }
    pub(crate) fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock()
    }
}

pub(crate) fn monitor(id: &str, has_desk: bool) -> Monitor {
    Monitor { id: id.into(), name: id.into(), width: 1920, height: 1080, x: 0, y: 0, has_desk }
}

impl System for FakeSystem {
    fn start_clock(&self) -> TimeSource {
        let (real, system) = (system_time(), self.clone());
        Box::new(move || {
            let state = system.state();
            state.stopped_at.unwrap_or_else(|| real() + state.skipped)
        })
    }

    fn monitors(&self) -> Vec<Monitor> {
        self.state().monitors.clone()
    }

    fn show_projector(&self, ProjectorId(id): ProjectorId, placement: Placement) -> Result<(), SystemError> {
        let place = match placement {
            Placement::FullScreen(monitor) => format!("fills {}", monitor.id),
            Placement::Windowed(monitor) => format!("window on {}", monitor.map_or("any", |monitor| &monitor.id)),
        };
        self.state().windows.insert(id, place);
        Ok(())
    }

    fn close_projector(&self, ProjectorId(id): ProjectorId) -> Result<(), SystemError> {
        self.state().windows.remove(&id);
        Ok(())
    }

    fn reload_projectors(&self) {
        self.state().reloads += 1;
    }

    fn raise_desk(&self) {}

    fn set_desk_full_screen(&self, _: bool) -> Result<(), SystemError> {
        Err("there is no desk".into())
    }

    fn choose_file_to_save(&self, _: &str, _: &str) -> Option<PathBuf> {
        self.state().chosen.clone()
    }

    fn choose_file_to_open(&self, _: &[String]) -> Option<PathBuf> {
        self.state().chosen.clone()
    }

    fn choose_files_to_open(&self, extensions: &[String]) -> Vec<PathBuf> {
        Vec::from_iter(self.choose_file_to_open(extensions))
    }

    fn choose_folder(&self) -> Option<PathBuf> {
        self.state().chosen.clone()
    }

    fn open_in_viewer(&self, path: &Path) {
        self.state().viewed.push(path.into());
    }

    fn keep_awake(&self, wanted: bool) -> bool {
        self.state().is_kept_awake = wanted;
        let interruption = self.state().during_next_change.take();
        interruption.into_iter().for_each(|run| run());
        false
    }
}
