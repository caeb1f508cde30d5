//! Importing players and questions.

mod flags;
mod results;
mod saved_files;
mod saves;
mod score_watcher;
