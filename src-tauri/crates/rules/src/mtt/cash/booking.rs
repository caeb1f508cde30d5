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
        // What costs nothing may yet be given a price.
        let is_on_credit = self.settings.cost(item) > Money::ZERO || self.settings.collect_later;
        let is_owing = tender.is_cash() && paid == Money::ZERO && is_on_credit;
        self.accounts.add(player, Purchase { item, tender, is_owing });
        self.field.credit(player, paid);
        self.ledger.write(at, player, kind, paid);
        if tender.is_cash() && paid != self.settings.cost(item) {
            self.review_debt(player);
        }
    }

    /// It follows any other change to what a player has bought, even if no money moves.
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

    /// New exits are added to the bounties. Anything that changes an earlier one has them worked out again.
    pub(in crate::mtt) fn follow_bounties(&mut self, events: &[Event], exits_before: usize) {
        let Some(bounty) = self.settings.bounty else {
            self.bounties = Bounties::default();
            return;
        };
        let is_new = |player| self.exits.all().iter().skip(exits_before).any(|exit| exit.player == player);
        let changes_the_past = events.iter().any(|event| match *event {
            Event::KnockoutSet { player, .. } => !is_new(player),
            Event::Corrected { .. }
            | Event::Regrouped { .. }
            | Event::EntryVoided { .. }
            | Event::Unregistered { .. }
            | Event::SettingsChanged { .. } => true,
            // Someone who knocked another out only by a correction may have a head again, or be in the field again.
            Event::Registered { .. } | Event::ReEntered { .. } => self.bounties.has_loose_ends(),
            _ => false,
        });
        if changes_the_past {
            self.bounties = Bounties::from_exits(&self.exits, &self.field, bounty, drop);
        } else {
            for exit in self.exits.all().iter().skip(exits_before) {
                self.bounties.knock_out(exit.player, &exit.by, bounty, |_| true);
            }
        }
    }
}
