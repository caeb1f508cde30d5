//! What a row starts as when the director adds it to a structure by hand.

use serde::Deserialize;
use specta::Type;

use super::ladder;
use crate::{Chips, Period, Structure};

const FIRST_LEVEL: Period = Period::Level { minutes: 10, small_blind: Chips(1), big_blind: Chips(2), ante: Chips(0) };
const BREAK: Period = Period::Break { minutes: 10 };

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum PeriodKind {
    Level,
    Break,
}

impl Structure {
    /// With a new row after the row `after`, or at the end.
    pub fn with_new_row(mut self, kind: PeriodKind, after: Option<u32>) -> Self {
        let rows_before = self.0.iter().take(after.map_or(usize::MAX, |row| row as usize + 1));
        let index = rows_before.len();
        let period = match kind {
            PeriodKind::Level => rows_before.rev().find_map(|&period| step_up(period)).unwrap_or(FIRST_LEVEL),
            PeriodKind::Break => BREAK,
        };
        self.0.insert(index, period);
        self
    }
}

/// The level after this one, with its blinds and ante in the same proportions. `None` for a break.
fn step_up(period: Period) -> Option<Period> {
    let Period::Level { minutes, small_blind, big_blind, ante } = period else { return None };
    let from = [small_blind.0, big_blind.0].into_iter().find(|&blind| blind > 0).unwrap_or(1);
    let to = ladder::next_by_hand(from);
    let raise = |Chips(bet)| Chips((bet as f64 * to as f64 / from as f64).round() as i64);
    Some(Period::Level { minutes, small_blind: raise(small_blind), big_blind: raise(big_blind), ante: raise(ante) })
}
