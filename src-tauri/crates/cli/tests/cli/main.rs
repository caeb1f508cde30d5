//! The real binary from outside, on a data folder of its own for each test.

// Lets the helpers unwrap as the tests do.
#![cfg(test)]

mod backups;
mod bad_lines;
mod cash;
mod clock;
mod contest;
mod corrections;
mod damage;
mod deal;
mod design;
mod entries;
mod erasing;
mod export;
mod faults;
mod festival;
mod floor;
mod floor_night;
mod floor_sheets;
mod format_2;
mod frozen;
mod handouts;
mod harness;
mod import;
mod league;
mod look;
mod night;
mod player;
mod players;
mod prizes;
mod quiz;
mod quiz_corrections;
mod quiz_hall;
mod quiz_house_rules;
mod quiz_places;
mod quiz_refusals;
mod quiz_sheets;
mod ratings;
mod refusals;
mod seasons;
mod seats;
mod settings;
mod sheets;
mod sit_and_go;
mod sit_and_go_refusals;
mod sit_and_go_sheets;
mod trials;
