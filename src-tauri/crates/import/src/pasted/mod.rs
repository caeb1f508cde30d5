//! Cells that were copied from a spreadsheet, and are taken without a preview: a question set, or a paper's marks.

mod header;
mod marks;
mod questions;
mod rows;

pub use marks::{PastedMark, PastedMarks, read_marks};
pub use questions::read_questions;
