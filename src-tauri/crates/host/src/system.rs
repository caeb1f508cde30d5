//! What the host needs from the computer that it runs on.

use std::path::{Path, PathBuf};

use gyoji_club::{Region, TimeSource, system_time};
use serde::Serialize;
use specta::Type;

use crate::caller::ProjectorId;

/// Why the system could not do something with a window.
pub type SystemError = Box<dyn std::error::Error + Send + Sync>;

/// Windows, monitors, dialogs and the like. The desktop shell implements it with Tauri.
///
/// Unless a method says otherwise it may block, since it is called on a worker thread with no lock held.
pub trait System: Send + Sync {
    /// A clock that starts at the computer's time of day. It must never run backwards. The host starts a new one each
    /// time it opens the club.
    fn start_clock(&self) -> TimeSource {
        system_time()
    }

    /// The region that the computer is set to, if it says. It must not block.
    fn region(&self) -> Option<Region> {
        None
    }

    /// The monitors that are plugged in, from left to right.
    fn monitors(&self) -> Vec<Monitor>;

    /// Opens the projector's window if it has none, and puts it in its place.
    fn show_projector(&self, projector: ProjectorId, placement: Placement) -> Result<(), SystemError>;

    /// Closes the projector's window, if it has one.
    fn close_projector(&self, projector: ProjectorId) -> Result<(), SystemError>;

    /// Makes every projector forget what it has fetched.
    fn reload_projectors(&self);

    /// Brings the desk in front of other windows.
    fn raise_desk(&self);

    /// Makes the desk fill its monitor, or returns it to a window.
    fn set_desk_full_screen(&self, on: bool) -> Result<(), SystemError>;

    /// Asks where to save a file. Like the other dialogs, it gives `None` if the director cancels.
    fn choose_file_to_save(&self, stem: &str, extension: &str) -> Option<PathBuf>;

    /// Asks for a file with one of these extensions.
    fn choose_file_to_open(&self, extensions: &[String]) -> Option<PathBuf>;

    /// Asks for any number of files with these extensions. None are given if the director cancels.
    fn choose_files_to_open(&self, extensions: &[String]) -> Vec<PathBuf>;

    /// Asks for a folder.
    fn choose_folder(&self) -> Option<PathBuf>;

    /// Hands a file or a folder to the system's viewer, if it has one.
    fn open_in_viewer(&self, path: &Path);

    /// Asks the system to keep the screen on, or stops asking. Returns whether the system has refused.
    ///
    /// It is called on every beat with the club locked, so it must not wait for the system's answer.
    fn keep_awake(&self, wanted: bool) -> bool;
}

/// A display that is plugged in. Its size is in physical pixels, and its place in the units of the system's desktop.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
#[expect(missing_docs, reason = "the plain fields speak for themselves")]
pub struct Monitor {
    /// Made of its name and position, since two monitors can have the same name.
    pub id: String,
    pub name: String,
    pub width: u32,
    pub height: u32,
    pub x: i32,
    pub y: i32,
    pub has_desk: bool,
}

impl Monitor {
    /// The id of a monitor with this name and place.
    pub fn id_of(name: &str, x: i32, y: i32) -> String {
        format!("{name}@{x},{y}")
    }

    pub(crate) fn name_in(id: &str) -> &str {
        id.rsplit_once('@').map_or(id, |(name, _)| name)
    }
}

/// Where a projector's window goes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Placement<'a> {
    /// Filling this monitor.
    FullScreen(&'a Monitor),
    /// In an ordinary window, on the desk's monitor if that is known.
    Windowed(Option<&'a Monitor>),
}
