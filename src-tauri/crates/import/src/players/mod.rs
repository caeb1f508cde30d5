//! Lists of players, as spreadsheets save them and people type them.

mod cell_kind;
mod column_profile;
mod ending;
mod guess;
mod headed;
mod header;
mod names;
mod numbering;
mod odd_rows;
mod person;
mod read;
mod roster;
mod unheaded;

pub(crate) use guess::guess;
pub(crate) use header::header;
pub use names::{PastedName, read_names};
pub use odd_rows::is_odd_name;
pub(crate) use read::read;
pub use roster::{Roster, RosterRow, SkipReason, SkippedRow};
