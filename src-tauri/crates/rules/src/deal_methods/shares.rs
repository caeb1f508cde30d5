//! Dividing the prizes among those who are left. Figures here are exact, and not yet rounded.

use super::icm;
use crate::refusal::ensure;
use crate::{Refusal, count};

pub const MAX_DEAL_PLAYERS: u32 = 1_000;
/// The limit for a stack or a prize. It is below 2^53, so a float holds it exactly.
const MAX_FIGURE: f64 = 9e15;

/// Stacks, and the prizes that they are playing for.
#[derive(Debug, Clone, PartialEq)]
pub struct Table {
    stacks: Vec<f64>,
    /// One for each player, from 1st, with 0 for a place that is not paid.
    prizes: Vec<f64>,
}

impl Table {
    /// Prizes run from 1st. There may be fewer than players, but not more.
    pub fn new(stacks: Vec<f64>, mut prizes: Vec<f64>) -> Result<Self, Refusal> {
        let players = count(stacks.len());
        ensure((2..=MAX_DEAL_PLAYERS).contains(&players), Refusal::DealPlayers { max: MAX_DEAL_PLAYERS })?;
        ensure((1..=stacks.len()).contains(&prizes.len()), Refusal::DealPrizes { players })?;
        for (row, stack) in (1..).zip(&stacks) {
            ensure(*stack > 0.0 && *stack <= MAX_FIGURE, Refusal::DealStack { row })?;
        }
        let mut above = MAX_FIGURE;
        for (place, &prize) in (1..).zip(&prizes) {
            ensure((0.0..=MAX_FIGURE).contains(&prize), Refusal::DealPrize { place })?;
            ensure(prize <= above, Refusal::PrizesRise { place })?;
            above = prize;
        }
        prizes.resize(stacks.len(), 0.0);
        Ok(Self { stacks, prizes })
    }

    /// Malmuth-Harville, in the order of the stacks.
    pub fn icm(&self) -> Vec<f64> {
        icm::equities(&self.stacks, &self.prizes)
    }

    /// Each gets the lowest prize, and the rest goes by chips.
    pub fn chip_chop(&self) -> Vec<f64> {
        let lowest = self.prizes.last().copied().unwrap_or(0.0);
        let rest: f64 = self.prizes.iter().map(|prize| prize - lowest).sum();
        let chips: f64 = self.stacks.iter().sum();
        self.stacks.iter().map(|stack| lowest + rest * (stack / chips)).collect()
    }
}
