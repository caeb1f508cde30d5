//! A system with no monitors, in which every dialog is cancelled.

use std::path::{Path, PathBuf};

use gyoji_host::{Monitor, Placement, ProjectorId, System, SystemError};

pub(super) struct Headless;

impl System for Headless {
    fn monitors(&self) -> Vec<Monitor> {
        Vec::new()
    }

    fn show_projector(&self, _: ProjectorId, _: Placement) -> Result<(), SystemError> {
        Ok(())
    }

    fn close_projector(&self, _: ProjectorId) -> Result<(), SystemError> {
        Ok(())
    }

    fn reload_projectors(&self) {}

    fn raise_desk(&self) {}

    fn set_desk_full_screen(&self, _: bool) -> Result<(), SystemError> {
        Ok(())
    }

    fn choose_file_to_save(&self, _: &str, _: &str) -> Option<PathBuf> {
        None
    }

    fn choose_file_to_open(&self, _: &[String]) -> Option<PathBuf> {
        None
    }

    fn choose_files_to_open(&self, _: &[String]) -> Vec<PathBuf> {
        Vec::new()
    }

    fn choose_folder(&self) -> Option<PathBuf> {
        None
    }

    fn open_in_viewer(&self, _: &Path) {}

    fn keep_awake(&self, _: bool) -> bool {
        false
    }
}
