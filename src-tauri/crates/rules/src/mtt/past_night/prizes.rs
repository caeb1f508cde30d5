//! Prizes by place that pay each player what they really got.

use std::cmp::Reverse;

use super::{PastNight, PastSidePrize};
use crate::mtt::SidePrize;
use crate::prizes::split;
use crate::setting::MAX_NAME_CHARS;
use crate::{Instant, Money, count};

impl PastNight {
    /// The amounts by place, and the side prizes that were given.
    pub(super) fn prizes(&self, uneven_tie: &str) -> (Vec<Money>, Vec<PastSidePrize>) {
        let mut side_prizes = self.side_prizes.clone();
        side_prizes.retain(|prize| prize.amount > Money::ZERO && !prize.winners.is_empty());

        let out_at = |&player: &usize| self.players[player].out_at().unwrap_or(Instant(i64::MAX));
        let prize = |&player: &usize| self.players[player].prize;
        let mut best_first = self.in_order_of_entry();
        best_first.sort_by_key(|player| Reverse(out_at(player)));

        let mut amounts = Vec::new();
        for tie in best_first.chunk_by(|one, other| out_at(one) == out_at(other)) {
            let paid: Vec<Money> = tie.iter().map(prize).collect();
            if split(paid.iter().copied().sum(), count(tie.len())).eq(paid.iter().copied()) {
                amounts.extend(paid);
                continue;
            }
            let least = paid.iter().copied().min().unwrap_or_default();
            amounts.extend(tie.iter().map(|_| least));
            side_prizes.extend(tie.iter().filter(|&player| prize(player) > least).map(|player| PastSidePrize {
                name: uneven_tie.to_owned(),
                amount: prize(player) - least,
                winners: vec![*player],
            }));
        }
        amounts.truncate(amounts.iter().rposition(|&amount| amount != Money::ZERO).unwrap_or(0) + 1);
        (amounts, side_prizes)
    }
}

impl PastSidePrize {
    pub(super) fn setting(&self) -> SidePrize {
        SidePrize { name: short_name(&self.name), amount: self.amount }
    }
}

/// Another program's name for a prize or a price, cut to fit the settings.
pub fn short_name(name: &str) -> String {
    name.replace(char::is_control, " ").trim().chars().take(MAX_NAME_CHARS as usize).collect()
}
