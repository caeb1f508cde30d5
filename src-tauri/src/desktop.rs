//! What the host needs from the system, done with Tauri.

use std::path::{Path, PathBuf};

use gyoji_host::{Monitor, Placement, ProjectorId, Region, System, SystemError};
use tauri::AppHandle;

use crate::awake::Awake;
use crate::windows::{desk, monitors, projectors};
use crate::{dialogs, region};

pub(crate) struct Desktop {
    app: AppHandle,
    awake: Awake,
}

impl Desktop {
    pub(crate) fn new(app: AppHandle) -> Self {
        Self { app, awake: Awake::new() }
    }
}

impl System for Desktop {
    fn region(&self) -> Option<Region> {
        region::of_this_computer()
    }

    fn monitors(&self) -> Vec<Monitor> {
        monitors::list(&self.app)
    }

    fn show_projector(&self, projector: ProjectorId, placement: Placement) -> Result<(), SystemError> {
        Ok(projectors::show(&self.app, projector, placement)?)
    }

    fn close_projector(&self, projector: ProjectorId) -> Result<(), SystemError> {
        Ok(projectors::close(&self.app, projector)?)
    }

    fn reload_projectors(&self) {
        projectors::reload_all(&self.app);
    }

    fn raise_desk(&self) {
        desk::raise(&self.app);
    }

    fn set_desk_full_screen(&self, on: bool) -> Result<(), SystemError> {
        Ok(desk::set_full_screen(&self.app, on)?)
    }

    fn choose_file_to_save(&self, stem: &str, extension: &str) -> Option<PathBuf> {
        dialogs::save_file(&self.app, stem, extension)
    }

    fn choose_file_to_open(&self, extensions: &[String]) -> Option<PathBuf> {
        dialogs::open_file(&self.app, extensions)
    }

    fn choose_files_to_open(&self, extensions: &[String]) -> Vec<PathBuf> {
        dialogs::open_files(&self.app, extensions)
    }

    fn choose_folder(&self) -> Option<PathBuf> {
        dialogs::choose_folder(&self.app)
    }

    fn open_in_viewer(&self, path: &Path) {
        tauri_plugin_opener::open_path(path, None::<&str>).ok();
    }

    fn keep_awake(&self, wanted: bool) -> bool {
        self.awake.want(wanted);
        self.awake.was_denied()
    }
}
