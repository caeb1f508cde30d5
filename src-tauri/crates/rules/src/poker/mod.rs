//! What the multi-table tournament and the Sit & Go have in common. Both import it, and it imports neither.

mod clock_control;
mod command;
mod deciding;
mod entry_payment;
mod exit_order;
mod field;
mod game;
mod outcome;
mod reel;
mod seat;
mod status;
mod view;

pub(crate) use clock_control::{ClockCause, ClockChange, ClockControl};
pub use command::{Bust, Correction, Hand, RelativePlace};
pub use deciding::Context;
pub(crate) use deciding::{MAX_STACK, check_stack};
pub use entry_payment::{Bounty, Paying};
pub(crate) use exit_order::{Exit, Exits, FlightExit};
pub(crate) use field::{Entrant, Field};
pub use game::PokerGame;
pub use outcome::Finish;
pub(crate) use outcome::{Outcome, Payment};
pub(crate) use reel::Reel;
pub use reel::{LANDING, SPIN};
pub use seat::{MoveReason, Seat};
pub use status::{StartMode, Status};
pub use view::*;

pub(crate) const MAX_PLAYERS: u32 = 25_000;
pub(crate) const MAX_STARTING_CHIPS: i64 = 1_000_000_000;
