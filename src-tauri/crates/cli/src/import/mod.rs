//! The commands that import lists and past nights, and take imports back.

mod commands;
mod list_file;
mod nights;
mod rows;

pub(crate) use commands::{Import, list, players, questions, take_back};
pub(crate) use list_file::ListFile;
pub(crate) use nights::{Nights, nights};
