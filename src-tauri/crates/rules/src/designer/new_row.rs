//! What a row starts as when the director adds it to a structure by hand.

use serde::Deserialize;
use specta::Type;

use super::round_blinds;
use crate::{Blinds, Chips, Period, Structure};

const FIRST_LEVEL: Period = Period::level(10, Blinds::new(Chips(1), Chips(2), Chips(0)));
const BREAK: Period = Period::rest(10);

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
            PeriodKind::Level => rows_before.rev().find_map(step_up).unwrap_or(FIRST_LEVEL),
            PeriodKind::Break => BREAK,
        };
        self.0.insert(index, period);
        self
    }
}

/// The level after this one, with its blinds and ante in the same proportions. `None` for a break.
fn step_up(period: &Period) -> Option<Period> {
    let blinds = period.blinds()?;
    let from = if blinds.small_blind > Chips(0) { blinds.small_blind.0 } else { blinds.unit().0 };
    let to = round_blinds::next_by_hand(from);
    let raise = |Chips(bet)| Chips((bet as f64 * to as f64 / from as f64).round() as i64);
    Some(period.with_bets(raise))
}
