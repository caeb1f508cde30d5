//! The Sit & Go: four players, a prize pool drawn by a roulette, a time bank and ratings.

mod apply;
mod cues;
mod decide;
mod event;
mod ladder;
mod multipliers;
mod preview;
mod rating;
mod reel;
mod settings;
mod state;
mod story;
mod suggestions;
mod templates;
mod time_bank;
mod view;
mod winnable;

pub use event::Event;
pub use ladder::{GameResult, Ladder, Rank, Rating, RatingPoint, RatingScale};
pub use multipliers::{Face, Multipliers, Prizes, Row, Symbol};
pub use preview::{DrawCount, RowPreview, SngPreview};
pub use rating::{RatingRules, Stakes};
pub use reel::{ReelView, SPIN};
pub use settings::SngSettings as Settings;
pub use state::Sng;
pub use suggestions::PrizeUnit;
pub use templates::SngTemplate;
pub use time_bank::{TimeBankRules, TurnView};
pub use view::{SngListing, SngPlayer, SngView};
pub use winnable::{SymbolWorth, Winnable};

/// Exactly this many play.
const SEATS: u8 = 4;

/// One of something for each seat or place.
type Four<T> = [T; SEATS as usize];
