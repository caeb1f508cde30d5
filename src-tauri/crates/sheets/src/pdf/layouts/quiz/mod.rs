//! The sheets of a quiz's round.

mod common;
mod grid;
mod questions;
pub(super) mod ranking;
mod rule;
pub(super) mod score_sheet;
mod tiers;
