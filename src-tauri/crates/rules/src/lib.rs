//! What may happen in a tournament, and what follows from it.
//!
//! Nothing here does I/O or reads a clock. A [`Game`] turns a command into events or refuses it, and its state
//! follows from the [`Record`] of those events, applied in order. [`ByGame`] chooses between the games.

mod any_game;
mod chip_set;
mod clock;
mod currency;
pub mod deal_methods;
mod derived;
pub mod designer;
mod game;
mod happening;
mod ledger;
mod money;
pub mod mtt;
mod page;
mod people;
pub mod poker;
mod prizes;
pub mod quiz;
pub mod rating;
mod record;
mod refusal;
pub mod season;
mod setting;
pub mod sng;
mod structure;
mod time;

pub use any_game::*;
pub use chip_set::{ChipColour, ChipCount, ChipSet, ColourUp};
pub use clock::{ClockView, Countdown, Cue};
pub use currency::{Currency, IsoCurrency};
pub use game::{Cues, Game, GameKind, GameSettings, Inspect};
pub use happening::Happening;
pub use ledger::{LedgerKind, LedgerLine};
pub use money::{Chips, Money};
pub use page::{Page, Slice};
pub use people::{Names, Person, PlayerId};
pub use prizes::{Award, Curve, Payouts, PrizeRow, PrizeRules, Rounding};
pub use record::{BrokenRecord, Entry, Record, Replay};
pub use refusal::Refusal;
pub use setting::Setting;
pub use structure::{AntePayer, Blinds, Limits, Period, ScheduledPeriod, Structure, Titles};
pub use time::{Instant, Span};

/// Lengths are bounded by the limits on players and rows, far below `u32::MAX`.
pub(crate) fn count(length: usize) -> u32 {
    u32::try_from(length).unwrap_or(u32::MAX)
}
