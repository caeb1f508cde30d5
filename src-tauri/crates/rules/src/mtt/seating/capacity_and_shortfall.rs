//! Questions about the whole room: how many it holds, which tables are short, and who moves under the TDA's rule.

use super::planned_tables::Layout;
use super::{MAX_SEATS, Move, MoveReason, Seat, Seating};
use crate::count;
use crate::mtt::Settings;

/// A table this many short of the fullest should halt.
const HALTS_AT: u32 = 3;
/// A table this many short of the fullest is out of balance.
const UNEVEN_AT: u32 = 2;

impl Seating {
    /// `None` if there are as many as it takes. A closed table is one fewer.
    pub(in crate::mtt) fn table_limit(&self, settings: &Settings) -> Option<u32> {
        settings.max_tables.map(|tables| tables.saturating_sub(count(self.constraints.closed_tables.len())).max(1))
    }

    /// The seats that there are in all.
    pub(in crate::mtt) fn capacity(&self, settings: &Settings) -> u32 {
        let at = |tables| {
            let seats = settings.seats_with(tables);
            (tables * u32::from(seats)).saturating_sub(self.constraints.closed_seat_count(seats))
        };
        // A final table can be larger than two of the others.
        self.table_limit(settings).map_or(u32::MAX, |tables| at(tables).max(at(1)))
    }

    /// Whether it is plain, without a plan, that nobody has to move to be on this many tables.
    pub(super) fn is_settled_on(&self, tables: u32) -> bool {
        if self.constraints.closed_tables.iter().any(|&table| self.is_occupied(table)) {
            return false;
        } else if tables == 1 {
            return self.occupied_tables() <= 1;
        }
        let fewest = self.len() / tables;
        let is_plain =
            self.pending.is_empty() && self.occupied_tables() == tables && !self.constraints.has_closed_seats();
        is_plain && self.tables.values().all(|table| (fewest..=fewest + 1).contains(&table.len()))
    }

    /// Those that should halt, each with how many it is short.
    pub(in crate::mtt) fn short_tables(&self, seats: u8) -> Vec<(u32, u32)> {
        let is_balanced = self.pending.is_empty() && !self.constraints.hinders_balance();
        if is_balanced { Vec::new() } else { self.tables_short_by(HALTS_AT, seats) }
    }

    /// Those that are out of balance, each with how many it is short.
    pub(in crate::mtt) fn uneven_tables(&self, seats: u8) -> Vec<(u32, u32)> {
        self.tables_short_by(UNEVEN_AT, seats)
    }

    /// A table that is breaking, or has no seat to fill, does not count.
    fn tables_short_by(&self, at_least: u32, seats: u8) -> Vec<(u32, u32)> {
        let sizes = || self.table_sizes();
        let fullest = sizes().map(|(_, size)| size).max().unwrap_or(0);
        let is_breaking =
            |table| self.pending.iter().any(|it| it.from.table == table && it.reason != MoveReason::Balance);
        let short = sizes()
            .filter(|&(table, size)| size + at_least <= fullest && size < self.constraints.capacity(table, seats));
        short.filter(|&(table, _)| !is_breaking(table)).map(|(table, size)| (table, fullest - size)).collect()
    }

    /// The TDA's move in place of `old`: the player due the next big blind, to the free seat that it reaches soonest.
    pub(in crate::mtt) fn move_by_blinds(&self, old: Move, from_blind: u8, to_blind: u8, seats: u8) -> Option<Move> {
        let mut layout = Layout::as_seated(self);
        self.pending.iter().filter(|pending| **pending != old).for_each(|pending| layout.count(pending));
        let (from, to) = (layout.get(old.from.table)?, layout.get(old.to.table)?);
        let (player, from_seat) = clockwise_after(from_blind).find_map(|seat| {
            let player = self.player_at(Seat { table: from.number, seat })?;
            (!from.leaving.has(seat) && !self.constraints.locked.contains(&player)).then_some((player, seat))
        })?;
        let to_seat = clockwise_after(to_blind).find(|&seat| to.open_seats(seats).has(seat))?;
        Some(Move { player, from: Seat { seat: from_seat, ..old.from }, to: Seat { seat: to_seat, ..old.to }, ..old })
    }
}

fn clockwise_after(seat: u8) -> impl Iterator<Item = u8> {
    (1..=MAX_SEATS).cycle().skip(seat.into()).take(MAX_SEATS.into())
}
