//! The rules of a multi-table tournament, tried through the crate's public API.
#![cfg(test)]

mod announcements;
mod clock;
mod corrections;
mod cues;
mod entries;
mod life;
mod money;
mod moves;
mod night;
mod places;
mod prizes;
mod random;
mod refusals;
mod seats;
mod settings;
mod stories;
mod undo;
