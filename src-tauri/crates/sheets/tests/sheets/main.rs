//! The crate from outside. PDFs are read back with `pdftotext` and `pdfinfo`, from poppler-utils.

// Lets the helpers unwrap as the tests do.
#![cfg(test)]

mod accent;
mod cash;
mod fixtures;
mod handouts;
mod pages;
mod picture;
mod poppler;
mod results;
mod results_csv;
mod score_sheet;
mod seating;
mod sit_and_go;
mod structure;
mod writing_systems;
mod xlsx;
