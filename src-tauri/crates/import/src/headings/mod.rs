//! The words that head a list's columns, and those that label its totals and sections.

mod columns;
mod labels;
mod lookup;
mod vocabulary;

pub(crate) use columns::{Column, below, header_among};
pub(crate) use labels::label_of;
pub(crate) use lookup::{headings_in, key};
pub(crate) use vocabulary::Heading;
