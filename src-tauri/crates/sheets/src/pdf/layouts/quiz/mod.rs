//! The sheets of a quiz's round.

mod common;
pub(super) mod contest;
mod grid;
mod questions;
pub(super) mod ranking;
mod rule;
pub(super) mod score_sheet;
mod teams;
mod tiers;
