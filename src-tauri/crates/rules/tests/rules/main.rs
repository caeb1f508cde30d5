//! The rules of the tournament, the Sit & Go and the quiz, tried through the crate's public API.
#![cfg(test)]

mod announcements;
mod bands;
mod card_room;
mod clock;
mod commands;
mod corrections;
mod cues;
mod currencies;
mod designer;
mod entries;
mod festival;
mod floor_words;
mod formulas;
mod icm;
mod league;
mod life;
mod money;
mod moves;
mod night;
mod places;
mod prizes;
mod quiz;
mod random;
mod refusals;
mod repricing;
mod rounding;
mod season;
mod seats;
mod settings;
mod sit_and_go;
mod slips;
mod stories;
mod suggestions;
mod undo;
