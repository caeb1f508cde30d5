//! Importing players and questions.

mod flags;
mod saved_files;
