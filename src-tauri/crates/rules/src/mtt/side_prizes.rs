//! Who has won which side prize.

use std::collections::BTreeMap;

use super::Mtt;
use crate::poker::SidePrizeView;
use crate::prizes::split;
use crate::{Money, Names, PlayerId, count};

impl Mtt {
    /// Each side prize's amount, with those who share it.
    fn side_prizes(&self) -> impl Iterator<Item = (Money, &[PlayerId])> {
        // The pool is not worked out for a night that has none.
        let pool = if self.settings.side_prizes.is_empty() { Money::ZERO } else { self.settings.pool(self.turnout()) };
        let winners = (1..=u8::MAX).map(|prize| self.side_winners.get(&prize).map_or(&[][..], Vec::as_slice));
        self.settings.side_amounts(pool).zip(winners).filter(|_| !self.cancelled)
    }

    /// What each bag that left play earned. It is booked like a side prize, but is no part of the pool that is shown.
    pub(super) fn paid_for_smaller_bags(&self) -> impl Iterator<Item = (PlayerId, Money)> {
        let bags = self.days.carried.smaller_bags.iter().filter(|_| !self.cancelled);
        let mut each = None;
        bags.map(move |(&player, &bags)| {
            (player, *each.get_or_insert_with(|| self.settings.paid_for_a_smaller_bag(self.turnout())) * bags)
        })
    }

    pub(super) fn side_prizes_won(&self) -> BTreeMap<PlayerId, Money> {
        let mut won: BTreeMap<PlayerId, Money> = self.paid_for_smaller_bags().collect();
        for (amount, winners) in self.side_prizes() {
            for (&winner, share) in winners.iter().zip(split(amount, count(winners.len()))) {
                *won.entry(winner).or_default() += share;
            }
        }
        won
    }

    /// One that nobody has been given is still to be won during play, and is kept back after the finish.
    pub(super) fn side_prizes_paid(&self) -> Money {
        let paid = self.side_prizes().filter(|(_, winners)| self.outcome.is_none() || !winners.is_empty());
        paid.map(|(amount, _)| amount).chain(self.paid_for_smaller_bags().map(|(_, amount)| amount)).sum()
    }

    pub fn side_prize_views(&self, names: &dyn Names) -> Vec<SidePrizeView> {
        let prizes = self.settings.side_prizes.iter().zip(self.side_prizes());
        let views = prizes.map(|(prize, (amount, winners))| SidePrizeView {
            name: prize.name.clone(),
            amount,
            winners: winners.iter().map(|&winner| names.person(winner)).collect(),
        });
        views.collect()
    }
}
