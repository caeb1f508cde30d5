//! How events reach the accounts, the ledger and the bounties.

use super::{Bounties, Item, Purchase, Tender};
use crate::mtt::{Event, Mtt};
use crate::poker::Outcome;
use crate::{Instant, LedgerKind, Money, PlayerId};

impl Mtt {
    pub(in crate::mtt) fn sell(&mut self, at: Instant, player: PlayerId, item: Item, tender: Tender, paid: Money) {
        let kind = match item {
            Item::Entry => LedgerKind::BuyIn,
            Item::ReEntry => LedgerKind::ReEntry,
            Item::Rebuy => LedgerKind::Rebuy,
            Item::AddOn => LedgerKind::AddOn,
        };
        // Where payments are collected later, even a free item is owed, since it may be given a price later.
        let is_on_credit = self.settings.cost(item) > Money::ZERO || self.settings.collect_later;
        let is_owing = tender.is_cash() && paid == Money::ZERO && is_on_credit;
        self.accounts.add(player, Purchase::new(item, tender, is_owing));
        self.field.credit(player, paid);
        self.ledger.write(at, player, kind, paid);
        if tender.is_cash() && paid != self.settings.cost(item) {
            self.review_debt(player);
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
        let gain = if has_ledger { self.fees() - self.overlay() - self.tickets_taken() } else { Money::ZERO };
        self.ledger.book_house(at, gain);
    }

    pub(in crate::mtt) fn bounties(&self) -> &Bounties {
        self.bounties.get(|| {
            let from_exits = |bounty| Bounties::from_exits(&self.exits, &self.field, bounty, drop);
            self.settings.bounty.map(from_exits).unwrap_or_default()
        })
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
            | Event::Unregistered { .. }
            | Event::SettingsChanged { .. } => true,
            _ => false,
        });
        if changes_the_past {
            self.bounties.forget();
        } else if let Some((bounties, bounty)) = self.bounties.if_known().zip(self.settings.bounty) {
            for (index, exit) in new_exits {
                bounties.knock_out(index, exit, &exit.by, bounty, |_| true);
            }
        }
    }
}
