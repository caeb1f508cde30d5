//! What the desk's frame says about the backups.

use gyoji_club::{Explained, SecondFolder, UnreadableGame};
use serde::Serialize;
use specta::Type;

/// How the latest backup went, and any other problem with the data that the director should know of.
#[derive(Debug, Default, Clone, PartialEq, Serialize, Type)]
pub(crate) struct BackupNews {
    /// When this rises, the list of backups is fetched again.
    pub(super) edition: u32,
    /// Counts the automatic backups that failed, so that the desk shows a notice for each.
    pub(super) alarms: u32,
    pub(super) failure: Option<Explained>,
    pub(super) unreadable_games: Vec<UnreadableGame>,
    pub(super) second_folder: Option<SecondFolder>,
    pub(super) second_folder_failure: Option<Explained>,
    pub(super) erasing_failure: Option<Explained>,
}
