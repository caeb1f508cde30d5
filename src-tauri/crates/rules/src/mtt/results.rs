//! Places and prizes: derived during play, frozen at the finish.

use super::Mtt;
use crate::poker::{Finish, Outcome};
use crate::prizes::split;
use crate::{Money, PlayerId, count};

impl Mtt {
    pub fn prize_pool(&self) -> Money {
        match &self.outcome {
            _ if self.cancelled => Money::ZERO,
            Some(outcome) => outcome.payouts.iter().copied().sum(),
            None => self.settings.buy_in * self.field.entries(),
        }
    }

    /// The prize for each paid place, from 1st.
    pub fn payouts(&self) -> Vec<Money> {
        match &self.outcome {
            _ if self.cancelled => Vec::new(),
            Some(outcome) => outcome.payouts.clone(),
            None => self.derive_payouts(),
        }
    }

    /// Everyone who has a place, best first. The cost is that of the finishes taken.
    pub(super) fn finishes(&self) -> Box<dyn Iterator<Item = Finish> + '_> {
        match &self.outcome {
            _ if self.cancelled => Box::new(std::iter::empty()),
            Some(outcome) => Box::new(outcome.finishes.iter().copied()),
            None => Box::new(self.derive_finishes(self.exits.best_first(), self.remaining())),
        }
    }

    /// The result of a tournament that has at most one player left.
    pub(super) fn derive_outcome(&self) -> Outcome {
        let winner = self.seating.players().map(|(player, _)| vec![player]);
        let finishes = self.derive_finishes(winner.chain(self.exits.best_first()), 0).collect();
        Outcome { payouts: self.derive_payouts(), finishes }
    }

    pub(super) fn prizes_due(&self) -> Vec<(PlayerId, Money)> {
        let paid_places = count(self.payouts().len());
        let winners = self.finishes().take_while(|finish| finish.place <= paid_places);
        self.ledger.prizes_due(winners.map(|finish| (finish.player, finish.prize)))
    }

    fn derive_payouts(&self) -> Vec<Money> {
        let (settings, entries) = (&self.settings, self.field.entries());
        settings.payouts.prizes(settings.buy_in * entries, entries, self.field.people(), settings.rounding_unit)
    }

    /// Tied players share the best of the places that they cover, and split those places' prizes.
    fn derive_finishes(
        &self,
        groups: impl Iterator<Item = Vec<PlayerId>>,
        mut ahead: u32,
    ) -> impl Iterator<Item = Finish> {
        let payouts = self.derive_payouts();
        groups.flat_map(move |mut players| {
            players.sort_unstable_by_key(|&player| self.field.get(player).map(|entrant| entrant.order));
            let (place, size) = (ahead + 1, count(players.len()));
            let covered = payouts.iter().copied().skip(ahead as usize).take(players.len()).sum();
            ahead += size;
            let prizes = split(covered, size, self.settings.rounding_unit);
            players.into_iter().zip(prizes).map(move |(player, prize)| Finish { player, place, tied: size > 1, prize })
        })
    }
}
