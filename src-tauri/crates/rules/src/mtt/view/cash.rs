//! The cash sheet: money in + overlay = prizes + bounties + fees + refunds.
//!
//! The left side is added up from the ledger and the right from the results, so it balances only if both are right.

use std::collections::HashMap;

use serde::Serialize;
use specta::Type;

use crate::mtt::cash::Bounties;
use crate::mtt::{Item, Mtt, Tender};
use crate::poker::{Paying, PokerGame};
use crate::{Award, Inspect, LedgerKind, Money, Names, Person, PlayerId, count};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct CashSheet {
    /// What has been sold, and how. Nothing is listed that nobody has.
    pub sales: Vec<Sale>,
    pub cash_taken: Money,
    pub tickets_taken: Money,
    pub still_owed: Money,
    /// The sum of the three amounts above.
    pub money_in: Money,
    pub overlay: Money,

    pub prizes: Money,
    /// Won, still on heads, or unclaimed.
    pub bounties: Money,
    pub fees: Money,
    /// With any that are still to be handed back.
    pub refunds: Money,

    pub total_in: Money,
    pub total_out: Money,
    /// Of the prizes and bounties.
    pub handed_over: Money,
    /// The cash taken, less the refunds and winnings that have been paid out. Below zero, the house has put money in.
    pub in_the_drawer: Money,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct Sale {
    pub item: Item,
    pub tender: Tender,
    pub count: u32,
    pub each: Money,
    pub amount: Money,
}

/// One player at the cash desk.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Account {
    pub person: Person,
    pub entries: u32,
    pub rebuys: u32,
    pub add_ons: u32,
    /// How their latest entry stands.
    pub paying: Paying,
    pub paid: Money,
    /// Negative when they are owed.
    pub owes: Money,
    /// While they are in.
    pub bounty_on_head: Option<Money>,
    pub knockouts: u32,
    pub bounties_won: Money,
    pub prize: Money,
    pub award: Option<Award>,
    /// Of prize and bounties. Negative when too much was handed over.
    pub due: Money,
    pub is_award_due: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct KnockoutLine {
    pub player: Person,
    pub by: Vec<Person>,
    pub bounty: Money,
    /// Which of the player's entries it ended, from 1.
    pub entry: u32,
}

impl Mtt {
    pub fn cash_sheet(&self) -> CashSheet {
        let standing = |amount| if self.cancelled { Money::ZERO } else { amount };
        let (mut cash_taken, mut refunded) = (Money::ZERO, Money::ZERO);
        for line in self.ledger.lines() {
            match line.kind {
                LedgerKind::Prize | LedgerKind::PrizeCorrection | LedgerKind::Bounty | LedgerKind::House => {}
                LedgerKind::Refund | LedgerKind::Settlement if line.amount < Money::ZERO => refunded += -line.amount,
                _ => cash_taken += line.amount,
            }
        }
        if self.settings.clock_only {
            // A head count keeps no ledger: everyone is taken to have paid.
            cash_taken = self.takings().total();
            refunded = cash_taken - standing(cash_taken);
        }
        let (owed, to_hand_back): (Vec<Money>, Vec<Money>) =
            self.debts().map(|debt| debt.amount).partition(|&amount| amount > Money::ZERO);
        let (still_owed, tickets_taken) = (owed.into_iter().sum(), standing(self.tickets_taken()));
        let (money_in, overlay) = (cash_taken + tickets_taken + still_owed, standing(self.overlay()));
        let prizes = if self.people() == 0 { self.prize_pool() } else { self.payouts().into_iter().sum() };
        let (bounties, fees) = (self.all_bounties(), standing(self.fees()));
        let refunds = refunded - to_hand_back.into_iter().sum();
        CashSheet {
            sales: if self.cancelled {
                Vec::new()
            } else {
                self.sales(|item, tender| self.accounts.sold_for(item, tender))
            },
            cash_taken,
            tickets_taken,
            still_owed,
            money_in,
            overlay,
            prizes,
            bounties,
            fees,
            refunds,
            total_in: money_in + overlay,
            total_out: prizes + bounties + fees + refunds,
            handed_over: self.ledger.handed_over(),
            in_the_drawer: cash_taken - refunded - self.ledger.handed_over(),
        }
    }

    /// In order of registration, and then anyone whose entry was voided after they had collected winnings.
    pub fn accounts(&self, names: &dyn Names) -> Vec<Account> {
        let voided = self.ledger.holders_of_winnings().filter(|&player| !self.has_entered(player));
        self.accounts_of(self.field.everyone().into_iter().map(|(player, _)| player).chain(voided), names)
    }

    /// Someone who has not entered has none, unless they have winnings to give back.
    pub fn accounts_of(&self, players: impl Iterator<Item = PlayerId>, names: &dyn Names) -> Vec<Account> {
        let prizes: HashMap<PlayerId, Money> = self.finishes().map(|finish| (finish.player, finish.prize)).collect();
        let (due, bounties) = (HashMap::<_, _>::from_iter(self.winnings_due()), self.bounties_won());
        let mut awards = HashMap::<_, _>::from_iter(self.awarded().won);
        let voided = |player| due.contains_key(&player).then(Default::default);
        let entrants = players.filter_map(|player| Some((player, self.field.get(player).or_else(|| voided(player))?)));
        let accounts = entrants.map(|(player, entrant)| {
            let (owes, award) = (self.owed_by(player), awards.remove(&player));
            let is_in = !self.status().is_over() && entrant.entries > 0 && !self.is_out(player);
            Account {
                person: names.person(player),
                entries: entrant.entries,
                rebuys: self.accounts.bought(player, Item::Rebuy),
                add_ons: self.accounts.bought(player, Item::AddOn),
                paying: match self.accounts.around_latest_entry(player).1.first() {
                    Some(entry) if entry.tender == Tender::Ticket => Paying::Ticket,
                    Some(entry) if entry.tender == Tender::Free => Paying::Free,
                    Some(&entry)
                        if owes > Money::ZERO && self.paid_for(player, entry) < self.settings.cost(entry.item) =>
                    {
                        Paying::Owing
                    }
                    _ => Paying::Paid,
                },
                paid: entrant.paid,
                owes,
                bounty_on_head: self.settings.bounty.filter(|_| is_in).map(|it| self.bounties().on_head(player, it)),
                knockouts: self.bounties().won_by(player).knockouts,
                bounties_won: bounties.get(&player).copied().unwrap_or_default(),
                prize: prizes.get(&player).copied().unwrap_or_default(),
                due: due.get(&player).copied().unwrap_or_default(),
                is_award_due: award.is_some() && !self.awards_handed.contains(&player),
                award,
            }
        });
        accounts.collect()
    }

    /// Who knocked out whom, latest first. It is empty without bounties.
    pub fn knockouts(&self, names: &dyn Names) -> Vec<KnockoutLine> {
        let Some(bounty) = self.settings.bounty else { return Vec::new() };
        let (mut heads, mut times_out) = (Vec::new(), HashMap::new());
        Bounties::from_exits(&self.exits, &self.field, bounty, |head| heads.push(head));
        let lines = self.exits.all().iter().zip(heads).map(|(exit, bounty)| KnockoutLine {
            player: names.person(exit.player),
            by: exit.claimed_by(&self.field).map(|by| names.person(by)).collect(),
            bounty,
            entry: *times_out.entry(exit.player).and_modify(|times| *times += 1).or_insert(1),
        });
        let mut lines: Vec<_> = lines.collect();
        lines.reverse();
        lines
    }

    /// What one player has bought, at today's prices.
    pub fn sales_to(&self, player: PlayerId) -> Vec<Sale> {
        let purchases = self.accounts.of(player);
        self.sales(|item, tender| count(purchases.iter().filter(|it| (it.item, it.tender) == (item, tender)).count()))
    }

    fn sales(&self, sold: impl Fn(Item, Tender) -> u32) -> Vec<Sale> {
        let kinds = Item::ALL.into_iter().flat_map(|item| Tender::ALL.map(|tender| (item, tender)));
        let sales = kinds.map(|(item, tender)| {
            let count = sold(item, tender);
            let each = if tender == Tender::Free { Money::ZERO } else { self.settings.cost(item) };
            Sale { item, tender, count, each, amount: each * count }
        });
        sales.filter(|sale| sale.count > 0).collect()
    }

    fn all_bounties(&self) -> Money {
        let won = self.bounties_won().into_values().sum();
        let Some(bounty) = self.settings.bounty.filter(|_| !self.status().is_over()) else { return won };
        let still_in = self.field.everyone().into_iter().filter(|&(player, _)| !self.is_out(player));
        won + self.bounties().unclaimed() + still_in.map(|(player, _)| self.bounties().on_head(player, bounty)).sum()
    }
}
