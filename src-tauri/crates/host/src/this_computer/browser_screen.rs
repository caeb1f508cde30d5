//! A browser on the network that serves as a projector.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::projector::Projector;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub(crate) struct BrowserScreen {
    pub(crate) shows: Projector,
    /// It may be empty.
    pub(crate) name: String,
    pub(crate) layout: Layout,
    pub(crate) plays_sounds: bool,
    /// Whether the desk has ever given it something to show. Until then it could be anyone's, and is told nothing.
    pub(crate) is_assigned: bool,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Layout {
    #[default]
    Full,
    /// A band along the bottom of a transparent page, to lay over a video.
    Stream,
}
