//! What windows are shown. Summaries are of bounded size, and lists come by the page.

mod desk;
mod listing;
mod preview;
mod room;
mod standings;
mod story;
mod tables;

pub use desk::{DeskView, Need};
pub use listing::Listing;
pub use preview::{PlaceChange, SettingsPreview};
pub use room::{Announcement, EntryWindow, Finalist, Headline, MoveView, Placing, RoomView, Scene, Stack};
pub use standings::{PlayerAction, Standing};
pub use story::{Happening, Story};
pub use tables::{Occupant, SeatView, TableView};
