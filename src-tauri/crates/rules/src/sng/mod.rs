//! The Sit & Go: four players, a prize pool drawn by a roulette, a time bank and ratings.

mod apply;
mod built_in_templates;
mod command;
mod decide;
mod event;
mod game;
mod happening;
mod multipliers;
mod possible_prizes;
mod preview;
mod refusal;
mod settings;
mod state;
mod story;
mod suggestions;
mod time_bank;
mod view;

pub use built_in_templates::SngTemplate;
pub use command::SngCommand;
pub use event::Event;
pub use happening::SngHappening;
pub use multipliers::{Multipliers, Prizes, Row};
pub use preview::{DrawCount, RowPreview, SngPreview};
pub use refusal::SngRefusal;
pub use settings::SngSettings as Settings;
pub use state::Sng;
pub use suggestions::PrizeUnit;
pub use time_bank::TimeBankRules;

/// Exactly this many play.
const SEATS: u8 = 4;

/// One of something for each seat or place.
type Four<T> = [T; SEATS as usize];
