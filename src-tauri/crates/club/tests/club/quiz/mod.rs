//! Quiz rounds, contests and question sets.

mod contest;
mod flags;
pub(crate) mod format;
mod hall;
mod merged;
mod people;
mod questions;
mod storage;
mod time;
