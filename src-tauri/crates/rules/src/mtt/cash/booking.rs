//! How events reach the accounts, the ledger and the bounties.

use super::{Bounties, Item, Product, Purchase, Tender};
use crate::mtt::{Event, Mtt};
use crate::poker::Outcome;
use crate::{Instant, LedgerKind, Money, PlayerId};

impl Mtt {
    /// Whoever rebuys while their knockout stands makes a comeback.
    pub(in crate::mtt) fn sell(
        &mut self,
        at: Instant,
        player: PlayerId,
        product: Product,
        tender: Tender,
        paid: Money,
        is_comeback: bool,
    ) {
        if is_comeback {
            self.exits.buy_back(player);
            self.field.count_comeback(player, 1);
        }
        let kind = match product.item {
            Item::Entry => LedgerKind::BuyIn,
            Item::ReEntry => LedgerKind::ReEntry,
            Item::Rebuy => LedgerKind::Rebuy,
            Item::AddOn => LedgerKind::AddOn,
        };
        // Where payments are collected later, even a free item is owed, since it may be given a price later.
        let is_on_credit = self.settings.cost(product) > Money::ZERO || self.settings.collect_later;
        let is_owing = tender.is_cash() && paid == Money::ZERO && is_on_credit;
        self.accounts.add(player, Purchase::new(product, tender, is_owing, is_comeback));
        self.field.credit(player, paid);
        self.ledger.write(at, player, kind, paid);
        if tender.is_cash() && paid != self.settings.cost(product) {
            self.review_debt(player);
        }
    }

    /// With a comeback voided, the knockout before it no longer stands.
    pub(in crate::mtt) fn void_comebacks(&mut self, player: PlayerId, voided: impl IntoIterator<Item = Purchase>) {
        for _ in voided.into_iter().filter(|purchase| purchase.is_comeback) {
            self.exits.void_comeback(player);
            self.field.count_comeback(player, -1);
        }
    }

    /// Call this after any change to what a player has bought, even if no money moves.
    pub(in crate::mtt) fn take(&mut self, at: Instant, player: PlayerId, kind: LedgerKind, amount: Money) {
        self.field.credit(player, amount);
        self.ledger.write(at, player, kind, amount);
        self.review_debt(player);
    }

    pub(in crate::mtt) fn review_all_debts(&mut self) {
        self.field.everyone().into_iter().for_each(|(player, _)| self.review_debt(player));
    }

    fn review_debt(&mut self, player: PlayerId) {
        let Some(entrant) = self.field.get(player) else { return };
        if self.owed_by(player) == Money::ZERO {
            self.debtors.remove(&entrant.order);
        } else {
            self.debtors.insert(entrant.order, player);
        }
    }

    pub(in crate::mtt) fn set_outcome(&mut self, outcome: Option<Outcome>, at: Instant) {
        self.ledger.book_prizes(at, outcome.iter().flat_map(Outcome::prizes));
        let bounties = outcome.iter().flat_map(|outcome| &outcome.bounties);
        self.ledger.book_bounties(at, bounties.map(|won| (won.player, won.amount)));
        self.outcome = outcome;
        let has_ledger = self.outcome.is_some() && !self.settings.clock_only;
        let put_in = self.overlay() + self.tickets_taken() + self.settings.added();
        let gain = if has_ledger { self.fees() - put_in } else { Money::ZERO };
        self.ledger.book_house(at, gain);
    }

    pub(in crate::mtt) fn bounties(&self) -> &Bounties {
        self.bounties
            .get(|| if self.settings.has_knockouts() { self.count_bounties(drop) } else { Bounties::default() })
    }

    /// Goes through every exit. `each` is told what its bounty was.
    pub(in crate::mtt) fn count_bounties(&self, each: impl FnMut(Money)) -> Bounties {
        let stake = |player, life| self.stake(player, life);
        self.days.carried.bounties().with_exits(&self.exits, &self.field, self.settings.is_progressive(), stake, each)
    }

    /// What ending one of a player's lives is worth. With mystery bounties that is its envelope, if it has had one.
    fn stake(&self, player: PlayerId, life: u32) -> Money {
        if self.settings.mystery_bounty.is_none() {
            return self.accounts.stake(player, life, &self.settings);
        }
        self.envelopes.opened.get(&player).copied().filter(|_| life == self.field.lives(player)).unwrap_or_default()
    }

    /// What goes to the winner: the bounties that nobody was named for, or the envelopes that are still sealed.
    /// It is negative only if entries were voided after their share of the envelopes had been won.
    pub(in crate::mtt) fn unclaimed_bounties(&self) -> Money {
        match self.settings.mystery_bounty {
            None => self.bounties().unclaimed(),
            Some(_) => self.mystery_pool() - self.bounties().won().map(|(_, amount)| amount).sum(),
        }
    }

    /// The bounty on a player who is still in.
    pub(in crate::mtt) fn bounty_on(&self, player: PlayerId) -> Money {
        self.stake(player, self.field.lives(player)) + self.bounties().grown_on(player)
    }

    /// New exits are added to the bounties. After any change to an earlier one they are worked out again.
    pub(in crate::mtt) fn follow_bounties(&mut self, events: &[Event], exits_before: usize) {
        let new_exits = self.exits.all().iter().enumerate().skip(exits_before);
        let changes_the_past = events.iter().any(|event| match *event {
            Event::KnockoutSet { player, exit, .. } => {
                exit.is_some() || new_exits.clone().all(|(_, exit)| exit.player != player)
            }
            Event::Corrected { .. }
            | Event::Regrouped { .. }
            | Event::Registered { .. }
            | Event::ReEntered { .. }
            | Event::EntryVoided { .. }
            | Event::PurchaseVoided { .. }
            | Event::Unregistered { .. }
            | Event::FlightsTaken { .. }
            | Event::EnvelopeOpened { .. }
            | Event::SettingsChanged { .. } => true,
            _ => false,
        });
        if changes_the_past {
            self.bounties.forget();
        } else if let Some(bounties) = self.bounties.if_known().filter(|_| self.settings.has_knockouts()) {
            for (index, exit) in new_exits {
                let stake = self.accounts.stake(exit.player, self.field.lives(exit.player), &self.settings);
                let stake = if self.settings.mystery_bounty.is_some() { Money::ZERO } else { stake };
                bounties.knock_out(index, exit, &exit.by, stake, |_| self.settings.is_progressive());
            }
        }
    }
}
