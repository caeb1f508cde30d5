//! Swedish10's practice advice: the exact chance of winning before going out.

use std::collections::HashMap;

use serde::Serialize;
use specta::Type;

use super::rule::swedish::{TOP_TIER_FROM, tier_of};
use super::tally::Score;
use super::{PlayerState, Quiz, Settings};
use crate::{Game, PlayerId};

/// Each halves the range, so this many leave less than the last digit shown.
const HALVINGS: u32 = 24;
const MOST_NEEDED: i64 = 1_000_000;

/// In hundredths of a percent.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct Advice {
    pub player: PlayerId,
    /// At the accuracy in the settings.
    pub chance: u32,
    pub accuracy_for_even_chance: u32,
}

impl Quiz {
    /// For everyone still playing, by seat. It is empty while advice is off.
    pub fn advice(&self) -> Vec<Advice> {
        let settings = self.settings();
        let Some(percent) = settings.advice_accuracy.filter(|_| settings.is_plain_swedish()) else {
            return Vec::new();
        };
        let mut known = HashMap::new();
        let playing = self.round.seats.iter().filter(|seat| seat.tally.score.state == PlayerState::Playing);
        let advice = playing.map(|seat| {
            let score = seat.tally.score;
            let (chance, accuracy_for_even_chance) =
                *known.entry((score.correct, score.points, score.penalty)).or_insert_with(|| {
                    let chance = chance(settings, score, f64::from(percent) / 100.0);
                    (hundredths(chance), hundredths(even_accuracy(settings, score)))
                });
            Advice { player: seat.player, chance, accuracy_for_even_chance }
        });
        advice.collect()
    }
}

fn hundredths(share: f64) -> u32 {
    (share * 10_000.0).round() as u32
}

/// The chance only rises with the accuracy.
fn even_accuracy(settings: &Settings, score: Score) -> f64 {
    let (mut low, mut high) = (0.0, 1.0);
    for _ in 0..HALVINGS {
        let middle = f64::midpoint(low, high);
        if chance(settings, score, middle) < 0.5 { low = middle } else { high = middle }
    }
    f64::midpoint(low, high)
}

/// Works back from the top tier. Index `i` holds the chance with `i` penalty points to spare.
fn chance(settings: &Settings, score: Score, accuracy: f64) -> f64 {
    let to_spare = (settings.lose_point - 1).saturating_sub(score.penalty) as usize;
    // Points that were changed by hand bring the goal nearer, or put it further off, but leave the tier.
    let needed = (i64::from(settings.win_point) - i64::from(score.points)).clamp(1, MOST_NEEDED);
    let goal = score.correct + needed as u32;
    let top = score.correct.max(TOP_TIER_FROM).min(goal);
    let mut chances = in_top_tier(goal - top, to_spare, accuracy);
    for correct in (score.correct..top).rev() {
        let cost = usize::from(tier_of(correct));
        for spare in 0..=to_spare {
            let after_miss = spare.checked_sub(cost).map_or(0.0, |spare| chances[spare]);
            chances[spare] = accuracy * chances[spare] + (1.0 - accuracy) * after_miss;
        }
    }
    chances[to_spare]
}

/// With every miss costing the same, the misses before the last correct answer are a negative binomial.
fn in_top_tier(needed: u32, to_spare: usize, accuracy: f64) -> Vec<f64> {
    let cost = usize::from(tier_of(TOP_TIER_FROM));
    let (mut with_exactly, mut with_at_most) = (accuracy.powf(needed.into()), 0.0);
    let by_misses = (0u32..).flat_map(|misses| {
        with_at_most += with_exactly;
        with_exactly *= (1.0 - accuracy) * f64::from(needed + misses) / f64::from(misses + 1);
        std::iter::repeat_n(with_at_most, cost)
    });
    by_misses.take(to_spare + 1).collect()
}
