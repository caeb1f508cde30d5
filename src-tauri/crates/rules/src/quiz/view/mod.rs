//! What windows are shown of a round. No summary grows with the record.

mod board;
mod consequences;
mod desk;
mod entries;
mod face;
mod for_the_room;
mod listing;
mod parts;
mod risk;
mod tile;

pub(super) use board::whole_board;
pub use board::{Board, TieView};
pub use consequences::{Consequences, TileChange};
pub(super) use desk::desk_view;
pub use desk::{QuizDesk, TierRow};
pub use entries::{AnswerView, EntryView};
pub use face::Face;
pub use for_the_room::Reveal;
pub(super) use for_the_room::board;
pub use listing::QuizListing;
pub(super) use listing::listing;
pub use parts::{LegView, PanelsView, RuleView, SetView, TeamView};
pub use risk::{MissCost, Risk};
pub use tile::Tile;
