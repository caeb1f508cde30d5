//! What windows are shown. Summaries are of bounded size, and lists come by the page.

mod desk;
mod listing;
mod room;
mod standings;
mod story;

pub use desk::{DeskView, Need};
pub use listing::Listing;
pub use room::{Announcement, EntryWindow, Finalist, Headline, MoveView, Placing, RoomView, Scene, Stack};
pub(crate) use standings::Winnings;
pub use standings::{CorrectionPreview, FloorStanding, PlaceChange, PlayerAction, Standing};
pub(crate) use story::{clock_happening, correction_happening};
