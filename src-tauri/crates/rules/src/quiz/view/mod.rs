//! What windows are shown of a round. No summary grows with the record.

mod board;
mod consequences;
mod desk;
mod entries;
mod listing;
mod tile;

pub(super) use board::board;
pub use board::{Board, TieView};
pub use consequences::{Consequences, TileChange};
pub(super) use desk::desk_view;
pub use desk::{QuizDesk, TierRow};
pub use entries::{AnswerView, EntryView};
pub use listing::QuizListing;
pub(super) use listing::listing;
pub use tile::{Risk, Tile};
