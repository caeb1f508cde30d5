//! Quiz rounds, contests and question sets.

mod contest;
mod first_release;
mod flags;
mod for_the_room;
pub(crate) mod format;
mod hall;
mod handing_out;
mod marks;
mod merged;
mod people;
mod questions;
mod random_contests;
mod storage;
mod suggestions;
mod time;
