//! Drawing every seat again, and drawing the rounds of a shootout.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use rand::seq::SliceRandom;

use super::table::SeatSet;
use super::{Draw, Seat, Seating};
use crate::{PlayerId, count};

impl Draw<'_> {
    /// On level tables. Closed seats and tables stay closed, and a locked player keeps their seat if its table is free.
    pub(in crate::mtt) fn everyone_again(&mut self, seating: &Seating) -> Vec<(PlayerId, Seat)> {
        let (constraints, wanted) = (&seating.constraints, self.tables_wanted(seating));
        let is_free =
            |table: &u32| !constraints.closed_tables.contains(table) && !self.tables_elsewhere.contains(table);
        let (locked, turn) = (seating.tables_with_locked(), constraints.turns_to_break());
        let mut in_use: Vec<u32> = seating.tables.keys().copied().filter(is_free).collect();
        in_use.sort_by_key(|&table| (Reverse(locked.contains(&table)), Reverse(turn(table))));
        let unused = self.table_numbers().filter(|table| is_free(table) && !seating.is_occupied(*table));

        // A final table with seats closed may not hold everyone, and then there are two of the usual size.
        let fits_one = wanted == 1
            && in_use.first().is_none_or(|&it| constraints.capacity(it, self.settings.seats_with(1)) >= seating.len());
        let size = self.settings.seats_with(if fits_one { 1 } else { 2 });
        let (mut free, mut room) = (BTreeMap::new(), 0);
        for table in in_use.iter().copied().chain(unused) {
            if count(free.len()) >= wanted && room >= seating.len() {
                break;
            }
            room += constraints.capacity(table, size);
            free.insert(table, (SeatSet::first(size).without(constraints.closed_at(table)), 0));
        }

        let (mut seats, mut players) = (Vec::new(), Vec::new());
        for (player, seat) in seating.players() {
            match free
                .get_mut(&seat.table)
                .filter(|(open, _)| constraints.locked.contains(&player) && open.has(seat.seat))
            {
                Some((open, seated)) => {
                    (*open, *seated) = (open.without(SeatSet::only(seat.seat)), *seated + 1);
                    seats.push((player, seat));
                }
                None => players.push(player),
            }
        }
        players.shuffle(self.rng);
        let mut tables: Vec<_> = free.into_iter().collect();
        tables.shuffle(self.rng);
        for fullness in 0..size {
            for (table, (open, seated)) in
                tables.iter_mut().filter(|(_, (open, seated))| *seated == fullness && open.len() > 0)
            {
                let Some(player) = players.pop() else { break };
                let seat = self.seat_at(*table, *open);
                (*open, *seated) = (open.without(SeatSet::only(seat.seat)), *seated + 1);
                seats.push((player, seat));
            }
        }
        seats.sort_by_key(|&(_, seat)| seat);
        seats
    }

    /// A bracket's first round, from the players in order of registration. Whoever sits alone has a bye.
    pub(in crate::mtt) fn bracket(&mut self, mut players: Vec<PlayerId>) -> Vec<(PlayerId, Seat)> {
        if !self.settings.seeded_bracket {
            players.shuffle(self.rng);
        }
        // Each seed meets the one that makes their sum the same in every match, so the best two can meet only last.
        let mut seeds = vec![0];
        while seeds.len() < players.len() {
            seeds = seeds.iter().flat_map(|&seed| [seed, 2 * seeds.len() - 1 - seed]).collect();
        }
        self.in_pairs(seeds.into_iter().map(|seed| players.get(seed).copied()))
    }

    /// In a bracket the winners of neighbouring matches meet. `matches` are the tables of the round that has ended.
    pub(in crate::mtt) fn next_round(&mut self, seating: &Seating, matches: &[u32]) -> Vec<(PlayerId, Seat)> {
        let players: Vec<PlayerId> = seating.players().map(|(player, _)| player).collect();
        let known: HashSet<&u32> = matches.iter().collect();
        let is_whole = matches.len().is_power_of_two() && seating.tables.keys().all(|table| known.contains(table));
        if !self.settings.is_bracket() {
            self.everyone(players)
        } else if is_whole {
            let winner = |table| Some(seating.tables.get(table)?.occupants().next()?.1.player);
            self.in_pairs(matches.iter().map(winner))
        } else {
            self.bracket(players)
        }
    }

    fn in_pairs(&self, places: impl Iterator<Item = Option<PlayerId>>) -> Vec<(PlayerId, Seat)> {
        let seats = self.table_numbers().flat_map(|table| [1, 2].map(|seat| Seat { table, seat }));
        places.zip(seats).filter_map(|(player, seat)| Some((player?, seat))).collect()
    }
}
