//! Lists of players, questions and marks, grids of blinds and prizes, and past nights, from a file or the clipboard.
//!
//! Everything here is a function from bytes to values. No file is opened, and nothing is known of the club.
//!
//! `cells` turns the bytes into rows. `players` and `questions` then work out where the list begins and ends, and what
//! its columns hold. If the rows could be read in two ways, the result carries a [`Doubt`], which the director must
//! settle with a choice.

mod cells;
mod choices;
mod doubt;
mod error;
mod field;
mod figures;
mod formula_guard;
mod grids;
mod headings;
mod layout;
mod limits;
mod list;
mod nights;
mod outline;
mod pasted;
mod players;
mod questions;
mod quoted;
mod tags;

pub use cells::{ListSource, Separator};
pub use choices::{ListChoices, ListKind};
pub use doubt::{Doubt, ListSetting};
pub use error::{ListError, NightError, PasteError, RosterError};
pub use field::ListField;
pub use formula_guard::{guard, guard_formula};
pub use grids::{read_prizes, read_structure};
pub use limits::MAX_ROSTER_BYTES;
pub use list::{List, ListContents, read_list};
pub use nights::{
    DateOrder, FoundNight, FoundNights, FoundPerson, LeftOut, NightOptions, PastGame, has_results, is_named_as_save,
    is_score_watchers, read_nights,
};
pub use outline::{ListColumn, ListEncoding, ListOutline};
pub use pasted::{PastedMark, PastedMarks, read_marks, read_questions};
pub use players::{PastedName, Roster, RosterRow, SkipReason, SkippedRow, is_odd_name, read_names};
pub use questions::{QuestionList, QuestionRow};
pub use tags::join_tags;
