//! What the flights hand on to their event: each person's entries, money and best run.

use std::cmp::{Ordering, Reverse};
use std::collections::HashMap;

use super::Flight;
use super::carried::{FlightsTaken, Run, Sold};
use crate::mtt::Mtt;
use crate::{Chips, PlayerId, count};

/// How far one player got in one flight.
#[derive(Clone, Copy)]
enum Fate {
    Bagged(Chips),
    /// With `left` of the flight's `entries` still in, themselves among them.
    Out {
        left: u32,
        entries: u32,
    },
}

impl Fate {
    /// The better comes first. Shares are compared as exact fractions.
    fn compare(&self, other: &Self) -> Ordering {
        match (*self, *other) {
            (Self::Bagged(one), Self::Bagged(other)) => other.cmp(&one),
            (Self::Bagged(_), Self::Out { .. }) => Ordering::Less,
            (Self::Out { .. }, Self::Bagged(_)) => Ordering::Greater,
            (Self::Out { left, entries }, Self::Out { left: other_left, entries: other_entries }) => {
                (u64::from(left) * u64::from(other_entries)).cmp(&(u64::from(other_left) * u64::from(entries)))
            }
        }
    }
}

/// `person` gives one id to someone who has played under two. Whoever is still playing counts as an empty bag.
pub(super) fn gather(flights: &[Flight], person: &dyn Fn(PlayerId) -> PlayerId) -> FlightsTaken {
    let mut taken = FlightsTaken {
        revisions: flights.iter().map(|flight| (flight.id, flight.revision)).collect(),
        seeded: flights.iter().any(|flight| flight.mtt.seeded),
        ..FlightsTaken::default()
    };
    let mut rows: HashMap<PlayerId, usize> = HashMap::new();
    let mut outings: Vec<Vec<(Fate, &Mtt, PlayerId)>> = Vec::new();
    for &Flight { mtt, .. } in flights {
        taken.unclaimed += mtt.bounties().unclaimed();
        let fates = mtt.fates();
        let voided = mtt.ledger.holders_of_winnings().filter(|&player| mtt.field.get(player).is_none());
        for id in mtt.field.everyone().into_iter().map(|(player, _)| player).chain(voided) {
            let row = *rows.entry(person(id)).or_insert_with(|| {
                taken.runs.push(Run::new(person(id)));
                outings.push(Vec::new());
                outings.len() - 1
            });
            taken.merged.extend((person(id) != id).then(|| (id, person(id))));
            taken.runs[row].add_money(mtt, id);
            outings[row].extend(fates.get(&id).map(|&fate| (fate, mtt, id)));
        }
    }

    let mut out = Vec::new();
    for (row, (run, mut outings)) in taken.runs.iter_mut().zip(outings).enumerate() {
        // The best run's purchases come last, since the latest entry is the one that is played on.
        outings.sort_by(|one, other| other.0.compare(&one.0));
        run.bought = outings.iter().flat_map(|&(_, mtt, id)| mtt.accounts.of(id)).map(Sold::of).collect();
        match outings.pop() {
            Some((Fate::Bagged(stack), mtt, id)) => (run.bag, run.grown) = (Some(stack), mtt.bounties().grown_on(id)),
            Some((fate, ..)) => out.push((fate, row)),
            None => {}
        }
        for (fate, mtt, id) in outings {
            match fate {
                // It is still being played for.
                Fate::Bagged(Chips(0)) => taken.unclaimed += mtt.bounty_on(id),
                Fate::Bagged(_) => {
                    run.smaller_bags += 1;
                    run.bounties_won += mtt.bounty_on(id);
                }
                Fate::Out { .. } => {}
            }
        }
    }
    out.sort_by(|one, other| one.0.compare(&other.0));
    for (rank, tied) in (1..).zip(out.chunk_by(|one, next| one.0.compare(&next.0).is_eq())) {
        tied.iter().for_each(|&(_, row)| taken.runs[row].rank = Some(rank));
    }
    taken.runs.sort_by_key(|run| Reverse(run.bag.is_some()));
    taken
}

impl Run {
    fn add_money(&mut self, flight: &Mtt, id: PlayerId) {
        let won = flight.bounties().won_by(id);
        self.paid += flight.field.get(id).map(|entrant| entrant.paid).unwrap_or_default();
        self.handed_over += flight.ledger.handed_to(id);
        self.bounties_won += won.amount;
        self.knockouts += won.knockouts;
        self.is_disqualified |= flight.exits.is_disqualified(id);
    }
}

impl Mtt {
    fn fates(&self) -> HashMap<PlayerId, Fate> {
        let still_in = self.field.everyone().into_iter().map(|(player, _)| player).filter(|&it| !self.is_out(it));
        let mut fates: HashMap<_, _> = still_in.map(|player| (player, Fate::Bagged(Chips(0)))).collect();
        fates.extend(self.bags().iter().map(|bag| (bag.player, Fate::Bagged(bag.stack))));
        for tied in self.exits.best_first() {
            let fate = Fate::Out { left: count(fates.len()) + 1, entries: self.entries() };
            fates.extend(tied.into_iter().map(|player| (player, fate)));
        }
        fates
    }
}
