//! Question sets.

mod guess;
mod header;
mod read;
mod split_cells;
mod unheaded;

pub(crate) use guess::{are_questions, guess};
pub(crate) use header::header;
pub(crate) use read::read;
pub use read::{QuestionList, QuestionRow};
