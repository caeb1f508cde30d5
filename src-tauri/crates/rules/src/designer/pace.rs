//! How fast a field shrinks, and so when a tournament ends.
//!
//! A stack is a random walk whose steps grow with the blinds, so the time it lasts goes with the square of its size.
//! Hence the square of the average stack grows, each minute, in proportion to the square of what an orbit costs.

use crate::{Blinds, Chips, Period, Span};

/// In orbits squared a minute. With it, 20-minute levels that rise by a third end with 25 to 45 big blinds in play.
const SPREAD: f64 = 4.0;
/// The model cannot predict an end that is further off than this.
const HORIZON_MINUTES: f64 = 7.0 * 24.0 * 60.0;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Pace {
    chips: f64,
    antes_an_orbit: f64,
    average_squared: f64,
    final_average_squared: f64,
}

impl Pace {
    /// It is over when the players left round to `survivors`.
    pub(crate) fn new(chips: Chips, players: u32, survivors: u32, antes_an_orbit: u32) -> Self {
        let chips = chips.0 as f64;
        Self {
            chips,
            antes_an_orbit: antes_an_orbit.into(),
            average_squared: (chips / f64::from(players.max(1))).powi(2),
            final_average_squared: (chips / (f64::from(survivors) + 0.5)).powi(2),
        }
    }

    pub(super) fn average_stack(&self) -> f64 {
        self.average_squared.sqrt()
    }

    pub(super) fn players_left(&self) -> u32 {
        (self.chips / self.average_stack()).round() as u32
    }

    /// If the tournament ends in these minutes, it says after how many.
    pub(crate) fn play(&mut self, blinds: Blinds, minutes: f64) -> Option<u32> {
        let orbit = (blinds.small_blind.0 + blinds.unit().0) as f64 + blinds.ante.0 as f64 * self.antes_an_orbit;
        let growth = SPREAD * orbit.powi(2);
        let needed = (self.final_average_squared - self.average_squared) / growth;
        self.average_squared += growth * minutes;
        (needed <= minutes).then(|| needed.ceil() as u32)
    }

    /// The time to the end through these periods, after which the `last` blinds repeat.
    pub(crate) fn time_to_end(mut self, periods: &[Period], last: Blinds) -> Option<Span> {
        let mut elapsed = Span::ZERO;
        for period in periods {
            if let Some(minutes) = period.blinds().and_then(|blinds| self.play(blinds, period.minutes().into())) {
                return Some(elapsed + Span::minutes(minutes));
            }
            elapsed += period.length();
        }
        self.play(last, HORIZON_MINUTES).map(|minutes| elapsed + Span::minutes(minutes))
    }
}
