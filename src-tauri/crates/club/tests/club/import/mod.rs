//! Importing lists of players.

mod desk;
mod exported;
mod making;
mod matching;
mod random_lists;
mod take_back;
