//! Where the money is: what came in, what each player owes, and what each is due.

use std::collections::BTreeMap;

use super::cash::{Price, Purchase};
use super::{Mtt, Tender};
use crate::poker::{Payment, PokerGame};
use crate::prizes::split;
use crate::{Money, PlayerId, count};

impl Mtt {
    /// All that was sold for cash or a ticket, whether or not the cash is in yet.
    pub(super) fn takings(&self) -> Price {
        [Tender::Cash, Tender::Ticket].into_iter().map(|tender| self.accounts.worth(tender, &self.settings)).sum()
    }

    /// Where the prizes are not cash, the house keeps the buy-ins too.
    pub(super) fn fees(&self) -> Money {
        let takings = self.takings();
        takings.fee + if self.settings.awards.is_some() { takings.pool } else { Money::ZERO }
    }

    /// What the house puts in: to meet a guarantee, and for the bounties on free entries.
    pub(super) fn overlay(&self) -> Money {
        let short = (self.prize_pool() - self.takings().pool).max(Money::ZERO);
        short + self.accounts.worth(Tender::Free, &self.settings).bounty
    }

    pub(super) fn tickets_taken(&self) -> Money {
        self.accounts.worth(Tender::Ticket, &self.settings).total()
    }

    /// What the entries that this player paid for by ticket cost.
    pub fn tickets_spent_by(&self, player: PlayerId) -> Money {
        let by_ticket = self.accounts.of(player).iter().filter(|purchase| purchase.tender == Tender::Ticket);
        by_ticket.map(|purchase| self.settings.cost(purchase.item)).sum()
    }

    /// Negative when they are owed.
    pub(super) fn owed_by(&self, player: PlayerId) -> Money {
        let paid = self.field.get(player).map(|entrant| entrant.paid).unwrap_or_default();
        if self.cancelled { Money::ZERO } else { self.settings.charge(self.accounts.of(player)) - paid }
    }

    /// In order of registration.
    pub(super) fn debts(&self) -> impl Iterator<Item = Payment> {
        self.debtors.values().map(|&player| Payment { player, amount: self.owed_by(player) })
    }

    /// The cash that came in for one of a player's purchases.
    pub(super) fn paid_for(&self, player: PlayerId, purchase: Purchase) -> Money {
        let paid = self.field.get(player).map(|entrant| entrant.paid).unwrap_or_default();
        self.settings.collected(&[purchase]).min(paid)
    }

    /// In order of id. From the finish on, these are all the bounties that there were.
    pub(super) fn bounties_won(&self) -> BTreeMap<PlayerId, Money> {
        match &self.outcome {
            _ if self.cancelled => BTreeMap::new(),
            Some(outcome) => outcome.bounties.iter().map(|won| (won.player, won.amount)).collect(),
            None => self.bounties().won().collect(),
        }
    }

    /// Those who are left keep their own, and the winners share what nobody claimed.
    pub(super) fn final_bounties(&self, last_in: &[Vec<PlayerId>]) -> Vec<Payment> {
        let Some(bounty) = self.settings.bounty else { return Vec::new() };
        let mut won: BTreeMap<PlayerId, Money> = self.bounties().won().collect();
        let own = last_in.iter().flatten().map(|&player| (player, self.bounties().on_head(player, bounty)));
        // With nobody left, as when the winner's entry is voided, the best of those who went out has won.
        let winners = last_in.first().cloned().or_else(|| self.exits.best_first().next()).unwrap_or_default();
        let unclaimed = winners.iter().copied().zip(split(self.bounties().unclaimed(), count(winners.len())));
        own.chain(unclaimed).for_each(|(player, amount)| *won.entry(player).or_default() += amount);
        won.into_iter().map(|(player, amount)| Payment { player, amount }).collect()
    }

    /// Prizes and bounties that differ from what was handed over, best place first; negative where too much was.
    pub(super) fn winnings_due(&self) -> Vec<(PlayerId, Money)> {
        let (payouts, mut bounties) = (self.payouts(), self.bounties_won());
        let paid_places = count(payouts.len());
        let placed = self.finishes_paying(payouts).take_while(|finish| finish.place <= paid_places);
        let mut winnings: Vec<_> =
            placed.map(|it| (it.player, it.prize + bounties.remove(&it.player).unwrap_or_default())).collect();
        winnings.extend(bounties);
        self.ledger.prizes_due(winnings.into_iter())
    }
}
