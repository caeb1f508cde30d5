//! What an event has taken over from its flights. Taking it again, after a correction, replaces what was taken before.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};

use super::Stop;
use crate::mtt::cash::{Bounties, Purchase};
use crate::mtt::{Item, Mtt, Product, Settings, Tender, Terms};
use crate::poker::{FlightExit, Payment};
use crate::{Chips, Instant, LedgerKind, Money, PlayerId, count};

/// It is stored in the event's record, so that the event's result never depends on another game.
#[derive(Debug, Default, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct FlightsTaken {
    /// Each flight's id, with its revision at the time.
    pub(super) revisions: Vec<(u32, u32)>,
    pub(in crate::mtt) stop: Option<Stop>,
    /// Each id that was taken as another's, since the club had the two as one person.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) merged: Vec<(PlayerId, PlayerId)>,
    pub(super) seeded: bool,
    /// The bounties of those whose knockout names nobody.
    pub(super) unclaimed: Money,
    /// Those with a bag come first.
    pub(in crate::mtt) runs: Vec<Run>,
}

/// All that one person did in the flights.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::mtt) struct Run {
    pub(in crate::mtt) player: PlayerId,
    pub(super) bought: Vec<Sold>,
    pub(super) paid: Money,
    pub(in crate::mtt) bag: Option<Chips>,
    /// Among those with no bag, from 1. Equal ranks tie.
    pub(super) rank: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) smaller_bags: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) knockouts: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) bounties_won: Money,
    /// What a progressive bounty has added to their head.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) grown: Money,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) handed_over: Money,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) is_disqualified: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Sold {
    item: Item,
    #[serde(default, skip_serializing_if = "is_default")]
    terms: Terms,
    #[serde(default, skip_serializing_if = "is_default")]
    tender: Tender,
    #[serde(default, skip_serializing_if = "is_default")]
    is_owing: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    is_comeback: bool,
}

#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub(in crate::mtt) struct Carried {
    /// The flights' revisions when they were last taken, or when the director chose to keep things as they were.
    pub(super) seen: Vec<(u32, u32)>,
    pub(super) merged: Vec<(PlayerId, PlayerId)>,
    runs: HashMap<PlayerId, Run>,
    unclaimed: Money,
    /// Totals, so that no view has to go through the runs.
    sold: BTreeMap<Product, u32>,
    chips: i64,
    pub(in crate::mtt) entries: u32,
    pub(in crate::mtt) people_out: u32,
    pub(in crate::mtt) smaller_bags: BTreeMap<PlayerId, u32>,
    /// Where the day resumes. `None` in a tournament that has taken no flights.
    pub(in crate::mtt) stop: Option<Stop>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Sold {
    pub(super) fn of(purchase: &Purchase) -> Self {
        let &Purchase { product: Product { item, terms }, tender, is_owing, is_comeback, .. } = purchase;
        Self { item, terms, tender, is_owing, is_comeback }
    }

    fn purchase(&self) -> Purchase {
        Purchase::new(self.item.on(self.terms), self.tender, self.is_owing, self.is_comeback)
    }
}

impl Run {
    pub(super) fn new(player: PlayerId) -> Self {
        let [paid, bounties_won, grown, handed_over] = [Money::ZERO; 4];
        let (bought, bag, rank, is_disqualified) = (Vec::new(), None, None, false);
        Self {
            player,
            bought,
            paid,
            bag,
            rank,
            smaller_bags: 0,
            knockouts: 0,
            bounties_won,
            grown,
            handed_over,
            is_disqualified,
        }
    }

    fn entries(&self) -> u32 {
        count(self.bought.iter().filter(|sold| sold.item.is_entry()).count())
    }

    fn comebacks(&self) -> u32 {
        count(self.bought.iter().filter(|sold| sold.is_comeback).count())
    }
}

impl FlightsTaken {
    pub(in crate::mtt) fn bags(&self) -> impl Iterator<Item = (PlayerId, Chips)> {
        self.runs.iter().map_while(|run| Some((run.player, run.bag?)))
    }

    pub(in crate::mtt) fn holder_of_two_bags(&self) -> Option<PlayerId> {
        self.runs.iter().find(|run| run.smaller_bags > 0).map(|run| run.player)
    }

    pub(in crate::mtt) fn sold(&self) -> u32 {
        count(self.runs.iter().map(|run| run.bought.len()).sum())
    }
}

impl Carried {
    pub(in crate::mtt) fn is_taken(&self) -> bool {
        self.stop.is_some()
    }

    /// The director has seen the flights as they now are, and leaves the event as it is.
    pub(in crate::mtt) fn keep(&mut self, revisions: &[(u32, u32)]) {
        (self.seen, self.merged) = (revisions.to_vec(), Vec::new());
    }

    pub(in crate::mtt) fn correct_payments(&mut self, differences: &[Payment]) {
        for Payment { player, amount } in differences {
            self.runs.entry(*player).and_modify(|run| run.paid += *amount);
        }
    }

    pub(super) fn matches(&self, taken: &FlightsTaken) -> bool {
        let has = |run: &Run| self.runs.get(&run.player) == Some(run);
        self.unclaimed == taken.unclaimed && self.runs.len() == taken.runs.len() && taken.runs.iter().all(has)
    }

    pub(in crate::mtt) fn bag_of(&self, player: PlayerId) -> Option<Chips> {
        self.runs.get(&player)?.bag
    }

    /// In order of id.
    pub(in crate::mtt) fn holders_of_bags(&self) -> Vec<PlayerId> {
        let mut players: Vec<_> = self.runs.values().filter(|run| run.bag.is_some()).map(|run| run.player).collect();
        players.sort_unstable();
        players
    }

    /// How many of a player's purchases, from the first, were made in flights.
    pub(in crate::mtt) fn purchases_of(&self, player: PlayerId) -> usize {
        self.runs.get(&player).map_or(0, |run| run.bought.len())
    }

    pub(in crate::mtt) fn entries_of(&self, player: PlayerId) -> u32 {
        self.runs.get(&player).map_or(0, Run::entries)
    }

    /// What the bags hold beyond the chips that the flights sold. Bags that left play make it negative.
    pub(in crate::mtt) fn chips_beyond_sales(&self, settings: &Settings) -> i64 {
        self.chips - self.sold.iter().map(|(&it, &sold)| settings.chips(it).0 * i64::from(sold)).sum::<i64>()
    }

    /// The bounties as the flights left them.
    pub(in crate::mtt) fn bounties(&self) -> Bounties {
        let runs = self.runs.values().map(|run| (run.player, run.grown, run.bounties_won, run.knockouts));
        Bounties::carried_over(runs, self.unclaimed)
    }
}

impl Mtt {
    pub(in crate::mtt) fn take_flights(&mut self, taken: &FlightsTaken, at: Instant) {
        let Carried { runs: mut earlier, stop, .. } = std::mem::take(&mut self.days.carried);
        let mut carried = Carried {
            seen: taken.revisions.clone(),
            merged: taken.merged.clone(),
            unclaimed: taken.unclaimed,
            stop: if self.clock.is_some() { stop } else { taken.stop },
            ..Carried::default()
        };
        let mut exits = Vec::new();
        for run in &taken.runs {
            self.replace_run(&earlier.remove(&run.player).unwrap_or_else(|| Run::new(run.player)), run, at);
            let (player, is_disqualified) = (run.player, run.is_disqualified);
            let has_come_back = self.field.get(player).is_some_and(|entrant| entrant.entries > run.entries());
            let earlier_lives = (run.entries() + run.comebacks()).saturating_sub(1);
            exits.extend((0..earlier_lives).map(|_| FlightExit { player, rank: None, erased: true, is_disqualified }));
            exits.extend(run.rank.map(|rank| FlightExit {
                player,
                rank: Some(rank),
                erased: has_come_back,
                is_disqualified,
            }));

            run.bought.iter().for_each(|sold| *carried.sold.entry(sold.item.on(sold.terms)).or_default() += 1);
            carried.chips += run.bag.unwrap_or_default().0;
            carried.entries += run.entries();
            carried.people_out += u32::from(run.rank.is_some());
            carried.smaller_bags.extend((run.smaller_bags > 0).then_some((player, run.smaller_bags)));
            carried.runs.insert(player, run.clone());
        }
        let gone: BTreeMap<_, _> = earlier.into_iter().collect();
        gone.into_iter().for_each(|(player, run)| self.replace_run(&run, &Run::new(player), at));

        self.exits.replace_flights(exits);
        self.days.later_fields.splice(..self.days.later_fields.len().min(1), [count(taken.bags().count())]);
        self.days.carried = carried;
        self.seeded |= taken.seeded;
    }

    fn replace_run(&mut self, old: &Run, new: &Run, at: Instant) {
        let player = new.player;
        if old.bought != new.bought {
            self.accounts.replace_first(player, old.bought.len(), new.bought.iter().map(Sold::purchase));
        }
        // Entries are added before any are withdrawn, so that the player keeps their order and what they have paid.
        (0..new.entries()).for_each(|_| self.field.enter(player));
        self.field.count_comeback(player, new.comebacks().cast_signed() - old.comebacks().cast_signed());
        let kind = if new.paid < old.paid { LedgerKind::Refund } else { LedgerKind::BuyIn };
        self.take(at, player, kind, new.paid - old.paid);
        let order = self.field.get(player).map(|entrant| entrant.order);
        (0..old.entries()).for_each(|_| self.field.withdraw_entry(player));
        if let Some(order) = order.filter(|_| self.field.get(player).is_none()) {
            self.debtors.remove(&order);
            self.side_winners.values_mut().for_each(|winners| winners.retain(|&winner| winner != player));
        }
        if new.handed_over != old.handed_over {
            self.ledger.hand_over(player, new.handed_over - old.handed_over);
        }
        if old.bag != new.bag && (self.clock.is_none() || old.bag.is_none()) {
            self.stacks.set(player, new.bag);
        }
    }
}
