//! Lists of players, questions and marks, from a file or the clipboard.
//!
//! Everything here is a function from bytes to values. No file is opened, and nothing is known of the club.

mod cells;
mod formula_guard;
mod list;
mod pasted;
mod roster;

pub use cells::{ListSource, MAX_ROSTER_BYTES, RosterError, Separator};
pub use formula_guard::{guard, guard_formula};
pub use list::{List, ListChoices, ListColumn, ListContents, ListError, ListField, ListKind, ListOutline, read_list};
pub use pasted::{PasteError, PastedMark, read_marks, read_questions};
pub use roster::{Roster, RosterRow};
