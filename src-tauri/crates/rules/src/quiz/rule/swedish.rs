//! Swedish10's tiers: a miss costs more the better the player is doing.

use super::{Amount, Counted, Rule};

/// By correct answers so far. A tier's number is also the penalty for a miss in it.
const PENALTIES: [i32; 7] = [1, 2, 2, 3, 3, 3, 4];
/// From this many correct answers on, a miss costs the most.
pub(in crate::quiz) const TOP_TIER_FROM: u32 = PENALTIES.len() as u32 - 1;

pub(in crate::quiz) fn tier_of(correct: u32) -> u8 {
    PENALTIES[correct.min(TOP_TIER_FROM) as usize] as u8
}

pub(super) fn penalties() -> Amount {
    Amount::Listed { list: PENALTIES.into(), by: Counted::Correct, rising: false }
}

impl Rule {
    pub fn has_tiers(&self) -> bool {
        matches!(&self.crosses, Amount::Listed { list, by: Counted::Correct, rising: false } if *list == PENALTIES)
    }
}
