//! Everything that the host can be asked, a file for each subject.
//!
//! A request is a function marked `#[request(Role)]`, which names the lowest role that may send it. That is all there
//! is to adding one: it registers itself, and `npm run bindings` gives the UI a typed function for it.

mod backups;
mod branding;
mod cash;
mod contests;
mod exports;
mod feeds;
mod festivals;
mod files;
mod floor;
mod games;
mod imports;
mod lists;
mod log;
mod past_nights;
mod phone_lookups;
mod play;
mod players;
mod print;
mod questions;
mod quiz;
mod screens;
mod seasons;
mod sharing;
mod sit_and_go;
mod suggestions;
mod templates;
