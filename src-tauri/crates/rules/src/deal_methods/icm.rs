//! Malmuth-Harville equities, as one integral over a race. `docs/icm.md` derives every step.
//!
//! Each player has an exponential clock whose rate is their stack, and the first to ring wins. An equity is the sum,
//! over all moments, of the chance of ringing just then times the prize to be expected behind those who have rung.

use std::f64::consts::TAU;

use super::icm_race::{Clock, Count, NEGLIGIBLE};

/// Before this point of the integral, anyone has rung with a chance below 1e-14.
const FIRST_POINT: f64 = -3.4;

/// `prizes` has one for each stack, from 1st, and never rises.
pub(super) fn equities(stacks: &[f64], prizes: &[f64]) -> Vec<f64> {
    let lowest = prizes.last().copied().unwrap_or(0.0);
    let contested: Vec<f64> = prizes.iter().map(|prize| prize - lowest).take_while(|&above| above > 0.0).collect();
    let log_chips = stacks.iter().sum::<f64>().ln();
    // The last place to be paid is decided at the most sharply defined time, and so sets the step.
    let step = TAU / (6.5 * (contested.len() as f64).sqrt() + 16.0);

    let mut won = vec![0.0; stacks.len()];
    for point in (0..).map(|index| FIRST_POINT + f64::from(index) * step) {
        // Points are even in log time, except that they hurry through the start, where nothing happens.
        let hurry = (-point).exp();
        // Time itself would overflow before the smallest of floats had rung.
        let root_time = ((point - hurry - log_chips) / 2.0).exp();
        let clocks: Vec<Clock> = stacks.iter().map(|stack| Clock::after(stack * root_time * root_time)).collect();
        let count = Count::of(&clocks);
        if count.fewest >= contested.len() {
            break;
        }
        let outlook = Outlook::new(&count, &contested);
        for (won, clock) in won.iter_mut().zip(&clocks) {
            *won += outlook.winnings(clock, step * (1.0 + hurry));
        }
    }
    won.into_iter().map(|won| lowest + won.max(0.0)).collect()
}

/// The prize to be expected by a player who rings at one moment, with the count of those ahead shifted either way.
struct Outlook {
    /// With 0, 1, 2… more ahead.
    more_ahead: Vec<f64>,
    /// With 1, 2, 3… fewer ahead.
    fewer_ahead: Vec<f64>,
}

impl Outlook {
    fn new(count: &Count, prizes: &[f64]) -> Self {
        // Without the player the count is one lower at most, so no other prizes are within reach.
        let best = count.fewest.saturating_sub(1);
        let within_reach = &prizes[best..prizes.len().min(count.fewest + count.chances.len())];
        let mut shifted = vec![0.0; count.chances.len() + within_reach.len()];
        for (offset, chance) in count.chances.iter().rev().enumerate() {
            for (expected, prize) in shifted[offset..].iter_mut().zip(within_reach) {
                *expected += chance * prize;
            }
        }
        let more_ahead = shifted.split_off(count.fewest - best + count.chances.len() - 1);
        shifted.reverse();
        Self { more_ahead, fewer_ahead: shifted }
    }

    /// What a player wins by ringing within this `span` of log time.
    ///
    /// The count includes their own clock. Dividing it out is a geometric series, taken from the end that converges.
    fn winnings(&self, &Clock { exposure, rung, silent }: &Clock, span: f64) -> f64 {
        let (expected, odds, mut weight) = if rung <= silent {
            (&self.more_ahead, rung / silent, span * exposure)
        } else {
            (&self.fewer_ahead, silent / rung, span * exposure * silent / rung)
        };
        let mut sum = 0.0;
        for prize in expected {
            if weight.abs() < NEGLIGIBLE {
                break;
            }
            sum += weight * prize;
            weight *= -odds;
        }
        sum
    }
}
