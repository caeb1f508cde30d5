//! The crate from outside.

// Lets the helpers unwrap as the tests do.
#![cfg(test)]

mod fixtures;
mod list_choices;
mod list_variations;
mod pasted_marks;
mod pasted_questions;
mod roster;
mod roster_refusals;
