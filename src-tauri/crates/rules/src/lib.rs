//! What may happen in a tournament, and what follows from it.
//!
//! Nothing here does I/O or reads a clock. A game decides a command into events or a [`Refusal`], and its state is
//! the [`Record`] of those events, applied in order.

mod chip_set;
mod clock;
mod currency;
pub mod deals;
mod derived;
pub mod designer;
mod ledger;
mod money;
pub mod mtt;
mod page;
mod people;
pub mod poker;
mod prizes;
pub mod quiz;
mod record;
mod refusal;
pub mod season;
pub mod sng;
mod story;
mod structure;
mod time;

pub use chip_set::{ChipCount, ChipSet, ColourUp};
pub use clock::{ClockView, Countdown, Cue};
pub use currency::Currency;
pub use ledger::{LedgerKind, LedgerLine};
pub use money::{Chips, Money};
pub use page::{Page, Slice};
pub use people::{Names, Person, PlayerId};
pub use prizes::{Award, Curve, Payouts, PrizeRules, Rounding};
pub use record::{BrokenRecord, Entry, Game, Record};
pub use refusal::{CashAfter, PriceChange, PriceQuestion, Refusal, Setting};
pub use story::{Happening, Story};
pub use structure::{AntePayer, Blinds, Period, ScheduledPeriod, Structure};
pub use time::{Instant, Span};

/// Lengths are bounded by the limits on players and rows, far below `u32::MAX`.
pub(crate) fn count(length: usize) -> u32 {
    u32::try_from(length).unwrap_or(u32::MAX)
}
