//! The multi-table tournament.

mod apply;
mod command;
mod decide;
mod event;
mod exits;
mod field;
mod news;
mod results;
mod seating;
mod settings;
mod stacks;
mod state;
mod templates;
mod view;

pub use command::{Bust, Command, Correction, EarlierPayments, Slot, StackCount};
pub use decide::Context;
pub use event::Event;
pub use results::Finish;
pub use seating::{Move, MoveReason, Seat};
pub use settings::{Settings, StartMode};
pub use state::{Mtt, Status};
pub use templates::BuiltInTemplate;
pub use view::*;
