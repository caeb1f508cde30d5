//! What windows are shown of a round. No summary grows with the record.

mod board;
mod correction_preview;
mod desk;
mod entries;
mod for_the_room;
mod listing;
mod parts;
mod risk;
mod score_notation;
mod tile;

pub(super) use board::whole_board;
pub use board::{Board, TieView};
pub use correction_preview::{Consequences, TileChange};
pub(super) use desk::desk_view;
pub use desk::{QuizDesk, TierRow};
pub use entries::{AnswerView, EntryView};
pub use for_the_room::Reveal;
pub(super) use for_the_room::board;
pub use listing::QuizListing;
pub(super) use listing::listing;
pub use parts::{LegView, PanelsView, RuleView, SetView, TeamView};
pub use risk::{MissCost, Risk};
pub use score_notation::Face;
pub use tile::Tile;
