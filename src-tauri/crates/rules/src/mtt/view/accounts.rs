//! Each player's account at the cash desk, and who knocked out whom.

use std::collections::HashMap;

use serde::Serialize;
use specta::Type;

use crate::mtt::{Item, Mtt, Tender};
use crate::poker::{Paying, PokerGame};
use crate::{Award, Chips, Inspect, Money, Names, Person, PlayerId};

/// One player at the cash desk.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Account {
    pub person: Person,
    pub entries: u32,
    pub rebuys: u32,
    pub add_ons: u32,
    /// With their latest entry.
    pub bonus_chips: Chips,
    /// How their latest entry stands.
    pub paying: Paying,
    pub paid: Money,
    /// Negative when they are owed.
    pub owes: Money,
    /// While they are in.
    pub bounty_on_head: Option<Money>,
    pub knockouts: u32,
    pub bounties_won: Money,
    /// With any side prizes.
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
    /// Which time that the player went out, from 1.
    pub entry: u32,
}

impl Mtt {
    /// In order of registration, and then anyone whose entry was voided after they had collected winnings.
    pub fn accounts(&self, names: &dyn Names) -> Vec<Account> {
        let voided = self.ledger.holders_of_winnings().filter(|&player| !self.has_entered(player));
        self.accounts_of(self.field.everyone().into_iter().map(|(player, _)| player).chain(voided), names)
    }

    /// Someone who has not entered has none, unless they have winnings to give back.
    pub fn accounts_of(&self, players: impl Iterator<Item = PlayerId>, names: &dyn Names) -> Vec<Account> {
        let finishes = self.finishes().map(|finish| (finish.player, finish.prize));
        let prizes: HashMap<PlayerId, Money> = self.side_prizes_won().into_iter().chain(finishes).collect();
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
                bonus_chips: self.bonuses.of(self.latest_entry(player)),
                paying: match self.accounts.around_latest_entry(player).1.first() {
                    Some(entry) if entry.tender == Tender::Ticket => Paying::Ticket,
                    Some(entry) if entry.tender == Tender::Free => Paying::Free,
                    Some(&entry)
                        if owes > Money::ZERO && self.paid_for(player, entry) < self.settings.cost(entry.product) =>
                    {
                        Paying::Owing
                    }
                    _ => Paying::Paid,
                },
                paid: entrant.paid,
                owes,
                bounty_on_head: self.settings.bounty_on_heads().filter(|_| is_in).map(|_| self.bounty_on(player)),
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

    /// Who knocked out whom, latest first. It is empty unless knockouts are counted.
    pub fn knockouts(&self, names: &dyn Names) -> Vec<KnockoutLine> {
        if !self.settings.has_knockouts() {
            return Vec::new();
        }
        let (mut heads, mut times_out) = (Vec::new(), HashMap::new());
        self.count_bounties(|head| heads.push(head));
        for exit in self.exits.all().iter().take_while(|exit| exit.is_in_flight) {
            *times_out.entry(exit.player).or_insert(0) += 1;
        }
        let lines = self.exits.all().iter().zip(heads).filter(|(exit, _)| !exit.is_in_flight).map(|(exit, bounty)| {
            KnockoutLine {
                player: names.person(exit.player),
                by: exit.claimed_by(&self.field).map(|by| names.person(by)).collect(),
                bounty,
                entry: *times_out.entry(exit.player).and_modify(|times| *times += 1).or_insert(1),
            }
        });
        let mut lines: Vec<_> = lines.collect();
        lines.reverse();
        lines
    }
}
