//! What the multi-table tournament and the Sit & Go have in common. Both import it, and it imports neither.

mod clock_control;
mod command;
mod deciding;
mod exit_order;
mod facts;
mod field;
mod game;
mod view;

pub(crate) use clock_control::{ClockCause, ClockChange, ClockControl};
pub use command::{Bust, Correction, Hand, RelativePlace};
pub use deciding::Context;
pub(crate) use deciding::{MAX_STACK, check_stack};
pub(crate) use exit_order::{Exit, Exits, FlightExit};
pub use facts::{Bounty, DealMethod, Finish, MoveReason, Paying, Seat, StartMode, Status};
pub(crate) use facts::{Outcome, Payment};
pub(crate) use field::{Entrant, Field};
pub use game::PokerGame;
pub use view::*;

pub(crate) const MAX_PLAYERS: u32 = 25_000;
pub(crate) const MAX_STARTING_CHIPS: i64 = 1_000_000_000;
