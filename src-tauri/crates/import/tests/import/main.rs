//! The crate from outside.

// Lets the helpers unwrap as the tests do.
#![cfg(test)]

mod arbitrary;
mod fixtures;
mod grids;
mod headings;
mod list_choices;
mod list_ends;
mod list_variations;
mod names;
mod no_header;
mod pasted_marks;
mod pasted_questions;
mod question_files;
mod roster;
mod roster_refusals;
mod saves;
mod workbooks;
