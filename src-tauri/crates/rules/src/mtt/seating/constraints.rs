//! The director's constraints on the room: closed seats, locks, names and the break order. Every draw and move obeys them.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::table::{MAX_SEATS, SeatSet};
use super::{Seat, shifted};
use crate::{PlayerId, count};

/// These are events, and so a file format.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ConstraintChange {
    LockSet {
        player: PlayerId,
        locked: bool,
    },
    SeatSet {
        seat: Seat,
        closed: bool,
    },
    BreakOrderSet {
        tables: Vec<u32>,
    },
    /// `held` is how many tables then stay open, whether or not the field needs them.
    TableAdded {
        reopened: Option<u32>,
        held: u32,
    },
    TableClosed {
        table: u32,
        held: u32,
    },
    TablesReleased,
}

#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub(in crate::mtt) struct Constraints {
    /// A lock outlasts a bust, for a rebuy, a re-entry or a correction.
    pub(in crate::mtt) locked: BTreeSet<PlayerId>,
    pub(in crate::mtt) closed_tables: BTreeSet<u32>,
    pub(in crate::mtt) break_order: Vec<u32>,
    pub(in crate::mtt) held_tables: u32,
    closed_seats: BTreeMap<u32, SeatSet>,
}

impl Constraints {
    pub(in crate::mtt) fn is_closed(&self, seat: Seat) -> bool {
        self.closed_at(seat.table).has(seat.seat)
    }

    pub(super) fn has_closed_seats(&self) -> bool {
        !self.closed_seats.is_empty()
    }

    /// Whether tables can be left uneven with no move pending.
    pub(in crate::mtt) fn hinders_balance(&self) -> bool {
        !self.locked.is_empty()
    }

    /// Among the first `seats` of every table that is open.
    pub(in crate::mtt) fn closed_seat_count(&self, seats: u8) -> u32 {
        let open = self.closed_seats.iter().filter(|(table, _)| !self.closed_tables.contains(table));
        open.map(|(&table, _)| u32::from(seats) - self.capacity(table, seats)).sum()
    }

    pub(in crate::mtt) fn capacity(&self, table: u32, seats: u8) -> u32 {
        SeatSet::first(seats).without(self.closed_at(table)).len()
    }

    pub(super) fn closed_at(&self, table: u32) -> SeatSet {
        if self.closed_tables.contains(&table) {
            return SeatSet::first(MAX_SEATS);
        }
        self.closed_seats.get(&table).copied().unwrap_or_default()
    }

    /// Those that the order leaves out come after it.
    pub(super) fn turns_to_break(&self) -> impl Fn(u32) -> u32 {
        let turns: BTreeMap<u32, u32> = self.break_order.iter().copied().zip(0..).collect();
        move |table| turns.get(&table).copied().unwrap_or(count(turns.len()))
    }

    pub(super) fn apply(&mut self, change: &ConstraintChange) {
        match *change {
            ConstraintChange::LockSet { player, locked: true } => drop(self.locked.insert(player)),
            ConstraintChange::LockSet { player, locked: false } => drop(self.locked.remove(&player)),
            ConstraintChange::SeatSet { seat: Seat { table, seat }, closed } => {
                let seats = self.closed_seats.entry(table).or_default();
                *seats = if closed { seats.with(seat) } else { seats.without(SeatSet::only(seat)) };
            }
            ConstraintChange::BreakOrderSet { ref tables } => self.break_order.clone_from(tables),
            ConstraintChange::TableAdded { reopened, held } => {
                self.closed_tables.retain(|&table| Some(table) != reopened);
                self.held_tables = held;
            }
            ConstraintChange::TableClosed { table, held } => {
                self.closed_tables.insert(table);
                self.held_tables = held;
            }
            ConstraintChange::TablesReleased => self.held_tables = 0,
        }
    }

    /// A table that has broken has all its seats again if it reopens.
    pub(super) fn forget_seats_unless(&mut self, is_in_use: impl Fn(u32) -> bool) {
        self.closed_seats.retain(|&table, _| is_in_use(table));
    }

    pub(super) fn renumber(&mut self, by: i64) {
        self.closed_tables = self.closed_tables.iter().map(|&table| shifted(table, by)).collect();
        self.closed_seats = self.closed_seats.iter().map(|(&table, &seats)| (shifted(table, by), seats)).collect();
        self.break_order.iter_mut().for_each(|table| *table = shifted(*table, by));
    }
}
