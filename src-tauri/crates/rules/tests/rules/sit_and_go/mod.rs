//! The Sit & Go.

mod blinds;
mod finishing;
mod lobby;
mod multipliers;
mod random;
mod ratings;
mod roulette;
mod settings;
mod table;
mod time_bank;
