//! The multi-table tournament.

mod apply;
mod decide;
mod event;
mod news;
mod results;
mod seating;
mod settings;
mod stacks;
mod state;
mod templates;
mod view;

pub use event::Event;
pub use seating::Move;
pub use settings::{Settings, StartMode};
pub use state::Mtt;
pub use templates::BuiltInTemplate;
pub use view::*;
