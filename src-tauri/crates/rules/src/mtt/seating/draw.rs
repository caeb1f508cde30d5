//! Drawing seats, for the whole field and for a newcomer.

use std::collections::BTreeSet;

use rand::Rng;
use rand::seq::{IteratorRandom, SliceRandom};

use super::planned_tables::{Layout, PlannedTable};
use super::table::SeatSet;
use super::{Seat, Seating};
use crate::mtt::Settings;
use crate::{PlayerId, count};

/// What every draw needs.
pub(in crate::mtt) struct Draw<'a> {
    pub(in crate::mtt) settings: &'a Settings,
    /// Table numbers that other tournaments hold.
    pub(in crate::mtt) tables_elsewhere: &'a BTreeSet<u32>,
    /// A flight's last table is no final table: the others break onto it, and nobody draws again.
    pub(in crate::mtt) is_flight: bool,
    pub(in crate::mtt) rng: &'a mut dyn Rng,
}

impl<'a> Draw<'a> {
    /// Shuffles everyone over the fewest tables that hold them, each seat equally likely.
    pub(in crate::mtt) fn everyone(&mut self, mut players: Vec<PlayerId>) -> Vec<(PlayerId, Seat)> {
        let people = count(players.len());
        let tables = self.settings.tables_for(people);
        let mut sizes: Vec<u32> =
            (0..tables).map(|index| people / tables + u32::from(index < people % tables)).collect();
        sizes.shuffle(self.rng);
        let mut seats = Vec::with_capacity(players.len());
        for (table, size) in self.table_numbers().zip(sizes) {
            let chosen = SeatSet::first(self.settings.seats_with(tables)).iter().sample(self.rng, size as usize);
            seats.extend(chosen.into_iter().map(|seat| Seat { table, seat }));
        }
        seats.sort();
        players.shuffle(self.rng);
        players.into_iter().zip(seats).collect()
    }

    /// A free seat at one of the emptiest tables, with pending moves counted as made.
    pub(in crate::mtt) fn newcomer(&mut self, seating: &Seating) -> Seat {
        let layout = Layout::as_announced(seating);
        let staying = || layout.tables.iter().filter(|table| table.size() > 0);
        let tables = self.settings.tables_for(seating.len() + 1).max(count(staying().count()));
        let seats = self.settings.seats_with(tables);
        let with_room = staying().filter(|table| table.has_room(seats));
        if let Some(table) = self.least(with_room, |table| table.size()) {
            return self.seat_at(table.number, table.open_seats(seats));
        }
        // The tables that stay are full. Keeping one that was to break moves fewer players than opening another.
        let not_full = layout.tables.iter().filter(|table| table.size_now() < table.capacity(seats));
        if let Some(table) = self.least(not_full, |table| table.size_now()) {
            return self.seat_preferring(table, table.vacant_seats(seats), table.awaited);
        }
        let number = self.table_numbers().find(|&number| layout.can_open(number));
        self.seat_at(number.unwrap_or(self.settings.first_table), SeatSet::first(seats))
    }

    /// The numbers that this tournament may use, in order.
    pub(super) fn table_numbers(&self) -> impl Iterator<Item = u32> + use<'a> {
        let elsewhere = self.tables_elsewhere;
        (self.settings.first_table..).filter(|number| !elsewhere.contains(number))
    }

    /// One of the items with the least key, at random.
    pub(super) fn least<T, K: Ord>(&mut self, items: impl Iterator<Item = T>, key: impl Fn(&T) -> K) -> Option<T> {
        let mut least: Option<K> = None;
        let mut tied = Vec::new();
        for item in items {
            let own = key(&item);
            if least.as_ref().is_none_or(|least| own < *least) {
                tied.clear();
                tied.push(item);
                least = Some(own);
            } else if least.as_ref() == Some(&own) {
                tied.push(item);
            }
        }
        tied.into_iter().choose(self.rng)
    }

    /// One of `free`, and not one of `promised` if there is a choice.
    pub(super) fn seat_preferring(&mut self, table: &PlannedTable, free: SeatSet, promised: SeatSet) -> Seat {
        let unpromised = free.without(promised);
        self.seat_at(table.number, if unpromised.len() > 0 { unpromised } else { free })
    }

    pub(super) fn seat_at(&mut self, table: u32, free: SeatSet) -> Seat {
        Seat { table, seat: free.iter().choose(self.rng).unwrap_or(1) }
    }
}
