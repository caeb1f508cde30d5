//! What the multi-table tournament and the Sit & Go have in common. Each keeps its own events, state and decisions.

mod clock_control;
mod command;
mod deciding;
mod either;
mod exits;
mod facts;
mod field;
mod view;

pub(crate) use clock_control::{ClockCause, ClockChange};
pub use command::{Bust, Command, Correction, EarlierPayments, Slot, StackCount};
pub use deciding::Context;
pub(crate) use deciding::{MAX_STACK, check_stack};
pub use either::Poker;
pub(crate) use exits::{Exit, Exits};
pub use facts::{Finish, MoveReason, Seat, Status};
pub(crate) use facts::{Outcome, Payment};
pub(crate) use field::{Entrant, Field};
pub use view::*;
