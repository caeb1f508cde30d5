//! Where the money is: what came in, what each player owes, and what each is due.

use std::collections::BTreeMap;

use super::{AddedMoney, Price, Purchase, Tender, Turnout};
use crate::mtt::{Mtt, Settings};
use crate::poker::{Payment, PokerGame, PotChange};
use crate::prizes::split;
use crate::{Money, PlayerId, count};

impl Mtt {
    /// All that was sold for cash or a ticket, whether or not the cash is in yet.
    pub(in crate::mtt) fn takings(&self) -> Price {
        self.takings_at(&self.settings)
    }

    fn takings_at(&self, prices: &Settings) -> Price {
        self.accounts.worth(&[Tender::Cash, Tender::Ticket], prices)
    }

    pub(in crate::mtt) fn turnout(&self) -> Turnout {
        self.turnout_at(&self.settings)
    }

    pub(in crate::mtt) fn turnout_at(&self, prices: &Settings) -> Turnout {
        let smaller_bags = self.days.carried.smaller_bags.values().sum();
        Turnout {
            gross_pool: self.takings_at(prices).pool,
            entries: self.entries(),
            people: self.people(),
            smaller_bags,
        }
    }

    /// Whether anything that was sold would cost another amount under these settings.
    pub(in crate::mtt) fn is_repriced_by(&self, new: &Settings) -> bool {
        let old = &self.settings;
        new.currency != old.currency || self.accounts.products().any(|it| new.cost(it) != old.cost(it))
    }

    /// All the prizes, which are the pool unless they are paid as typed or a side prize was not given.
    pub(in crate::mtt) fn prizes_paid(&self) -> Money {
        let has_extras = !self.settings.side_prizes.is_empty() || !self.days.carried.smaller_bags.is_empty();
        let may_miss = self.settings.pays_as_typed() || has_extras;
        if may_miss && self.people() > 0 {
            self.side_prizes_paid() + self.payouts().into_iter().sum()
        } else {
            self.prize_pool()
        }
    }

    /// What is left of the funds when the prizes are paid. Below zero, the house makes it up.
    pub(in crate::mtt) fn surplus(&self) -> Money {
        self.settings.funds(self.turnout()) - self.prizes_paid()
    }

    /// All that goes neither to a prize nor to a bounty: the fees, the deductions, and what the prizes leave over.
    pub(in crate::mtt) fn fees(&self) -> Money {
        let deducted: Money = self.settings.deducted(self.turnout()).map(|(_, amount)| amount).sum();
        self.takings().fee + deducted + self.surplus().max(Money::ZERO)
    }

    /// What the house puts in: to meet a guarantee or typed prizes, and for the bounties on free entries.
    pub(in crate::mtt) fn overlay(&self) -> Money {
        let envelopes_short = self.settings.mystery_bounty.map(|_| -self.unclaimed_bounties()).unwrap_or_default();
        let on_free_entries = self.accounts.worth(&[Tender::Free], &self.settings).bounty;
        (-self.surplus()).max(Money::ZERO) + on_free_entries + envelopes_short.max(Money::ZERO)
    }

    pub(in crate::mtt) fn tickets_taken(&self) -> Money {
        self.accounts.worth(&[Tender::Ticket], &self.settings).total()
    }

    /// A tournament that is cancelled gives it back.
    pub fn taken_from_pot(&self) -> Option<AddedMoney> {
        self.settings.added_money.filter(|added| added.season.is_some() && !self.cancelled)
    }

    /// A pot is paid into at the finish. What is taken from one is spoken for from the start.
    pub(in crate::mtt) fn pot_changes(&self) -> Vec<PotChange> {
        let deducted = self.outcome.iter().flat_map(|_| self.settings.deducted(self.turnout()));
        let paid_in = deducted.map(|(deduction, amount)| (deduction.season, amount));
        let taken = self.taken_from_pot().map(|it| (it.season, -it.amount));
        paid_in.chain(taken).filter_map(|(season, amount)| Some(PotChange { season: season?, amount })).collect()
    }

    /// What all that this player bought costs, whether or not the cash is in. A free entry costs nothing.
    pub fn spent_by(&self, player: PlayerId) -> Money {
        let bought = self.accounts.of(player).iter().filter(|purchase| purchase.tender != Tender::Free);
        bought.map(|purchase| self.settings.cost(purchase.product)).sum()
    }

    /// What the entries that this player paid for by ticket cost.
    pub fn tickets_spent_by(&self, player: PlayerId) -> Money {
        let by_ticket = self.accounts.of(player).iter().filter(|purchase| purchase.tender == Tender::Ticket);
        by_ticket.map(|purchase| self.settings.cost(purchase.product)).sum()
    }

    /// Negative when they are owed.
    pub(in crate::mtt) fn owed_by(&self, player: PlayerId) -> Money {
        let paid = self.field.get(player).map(|entrant| entrant.paid).unwrap_or_default();
        if self.cancelled { Money::ZERO } else { self.settings.charge(self.accounts.of(player)) - paid }
    }

    /// In order of registration.
    pub(in crate::mtt) fn debts(&self) -> impl Iterator<Item = Payment> {
        self.debtors.values().map(|&player| Payment { player, amount: self.owed_by(player) })
    }

    /// The cash that came in for one of a player's purchases.
    pub(in crate::mtt) fn paid_for(&self, player: PlayerId, purchase: Purchase) -> Money {
        let paid = self.field.get(player).map(|entrant| entrant.paid).unwrap_or_default();
        self.settings.collected(&[purchase]).min(paid)
    }

    /// In order of id. From the finish on, these are all the bounties that there were.
    pub(in crate::mtt) fn bounties_won(&self) -> BTreeMap<PlayerId, Money> {
        match &self.outcome {
            _ if self.cancelled => BTreeMap::new(),
            Some(outcome) => outcome.bounties.iter().map(|won| (won.player, won.amount)).collect(),
            None if self.settings.bounty.is_none() => BTreeMap::new(),
            None => self.bounties().won().collect(),
        }
    }

    /// Those who are left keep their own, and the winners share what nobody claimed.
    pub(in crate::mtt) fn final_bounties(&self, last_in: &[Vec<PlayerId>]) -> Vec<Payment> {
        if self.settings.bounty.is_none() {
            return Vec::new();
        }
        let mut won: BTreeMap<PlayerId, Money> = self.bounties().won().collect();
        let own = last_in.iter().flatten().map(|&player| (player, self.bounty_on(player)));
        // With nobody left, as when the winner's entry is voided, the best of those who went out has won.
        let winners = last_in.first().cloned().or_else(|| self.exits.best_first().next()).unwrap_or_default();
        let unclaimed =
            winners.iter().copied().zip(split(self.unclaimed_bounties().max(Money::ZERO), count(winners.len())));
        own.chain(unclaimed).for_each(|(player, amount)| *won.entry(player).or_default() += amount);
        won.into_iter().map(|(player, amount)| Payment { player, amount }).collect()
    }

    /// Prizes and bounties that differ from what was handed over, best place first; negative where too much was.
    pub(in crate::mtt) fn winnings_due(&self) -> Vec<(PlayerId, Money)> {
        let (payouts, mut bounties) = (self.payouts(), self.bounties_won());
        let paid_places = count(payouts.len());
        let placed = self.finishes_paying(payouts).take_while(|finish| finish.place <= paid_places);
        let mut winnings: Vec<_> =
            placed.map(|it| (it.player, it.prize + bounties.remove(&it.player).unwrap_or_default())).collect();
        // The prize of someone in a paid place has their side prizes in it already.
        let mut side_prizes = self.side_prizes_won();
        side_prizes.retain(|player, _| winnings.iter().all(|(placed, _)| placed != player));
        side_prizes.into_iter().for_each(|(player, amount)| *bounties.entry(player).or_default() += amount);
        winnings.extend(bounties);
        self.ledger.prizes_due(winnings.into_iter())
    }
}
