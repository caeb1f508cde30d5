//! The crate from outside. PDFs are read back with `pdftotext` and `pdfinfo`, from poppler-utils.

// Lets the helpers unwrap as the tests do.
#![cfg(test)]

mod accent;
mod cash;
mod fixtures;
mod handouts;
mod list_choices;
mod list_variations;
mod pages;
mod pasted_marks;
mod pasted_questions;
mod picture;
mod poppler;
mod results;
mod results_csv;
mod roster;
mod roster_refusals;
mod score_sheet;
mod scripts;
mod seating;
mod sit_and_go;
mod structure;
