//! What this computer remembers between launches. None of it is part of the club, and all of it may be lost.

mod browser_screen;
mod json_file;
mod preferences;
mod projector;
mod screens;
mod window_place;

use std::path::Path;

use gyoji_club::LastSeen;
use serde::{Deserialize, Serialize};

pub(crate) use browser_screen::{BrowserScreen, Layout};
pub(crate) use json_file::JsonFile;
pub(crate) use preferences::{Preferences, Theme};
pub(crate) use projector::{CodeShown, Projector, Rotation};
pub(crate) use screens::Screens;
pub use window_place::{Position, Size, WindowPlace};

use json_file::or_default;

pub(crate) struct LocalState {
    preferences: JsonFile<PreferencesFile>,
    /// This is rewritten every few seconds, and a power cut can empty a file that is being written. It has its own file
    /// so that the preferences are not at risk.
    last_seen: JsonFile<LastSeenFile>,
}

/// A damaged part takes its default and leaves the others alone.
#[derive(Default, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct PreferencesFile {
    #[serde(deserialize_with = "or_default")]
    preferences: Preferences,
    #[serde(rename = "stage", deserialize_with = "or_default")]
    screens: Screens,
    #[serde(deserialize_with = "or_default")]
    desk_place: Option<WindowPlace>,
}

#[derive(Default, Clone, PartialEq, Serialize, Deserialize)]
struct LastSeenFile {
    games: Vec<LastSeen>,
}

impl LocalState {
    pub(crate) fn read(folder: &Path) -> Self {
        Self {
            preferences: JsonFile::read(folder.join("preferences.json")),
            last_seen: JsonFile::read(folder.join("last-seen.json")),
        }
    }

    pub(crate) fn preferences(&self) -> Preferences {
        self.preferences.get(|file| file.preferences.clone())
    }

    pub(crate) fn set_preferences(&self, preferences: Preferences) {
        self.preferences.update(|file| file.preferences = preferences);
    }

    pub(crate) fn screens(&self) -> Screens {
        self.preferences.get(|file| file.screens.clone())
    }

    pub(crate) fn read_screens<T>(&self, read: impl FnOnce(&Screens) -> T) -> T {
        self.preferences.get(|file| read(&file.screens))
    }

    pub(crate) fn update_screens<T>(&self, change: impl FnOnce(&mut Screens) -> T) -> T {
        self.preferences.update(|file| change(&mut file.screens))
    }

    pub(crate) fn desk_place(&self) -> Option<WindowPlace> {
        self.preferences.get(|file| file.desk_place)
    }

    pub(crate) fn set_desk_place(&self, place: WindowPlace) {
        self.preferences.update(|file| file.desk_place = Some(place));
    }

    pub(crate) fn last_seen(&self) -> Vec<LastSeen> {
        self.last_seen.get(|file| file.games.clone())
    }

    pub(crate) fn set_last_seen(&self, games: Vec<LastSeen>) {
        self.last_seen.update(|file| file.games = games);
    }
}
