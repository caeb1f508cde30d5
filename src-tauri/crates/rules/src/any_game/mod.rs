//! A game of any kind. This is the only part of the rules that knows all the games.

mod by_game;
mod command;
mod state;
mod story;

pub use by_game::{AnyCommand, AnyHappening, AnyRecord, AnyRefusal, ByGame, OneOfTheGames};
pub use command::{CommandJson, Unreadable};
pub use state::{GameListing, GameState};
pub use story::Story;
