//! What windows are shown of a tournament.

mod desk;
mod listing;
mod preview;
mod room;
mod standings;
mod story;
mod tables;

pub use preview::SettingsPreview;
pub use tables::{Occupant, SeatView, TableView};
