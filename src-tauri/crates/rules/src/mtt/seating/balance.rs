//! Planning the moves that break tables and level the rest.
//!
//! Each plan starts from where people really sit. An announced move is taken over unchanged if it is still needed:
//! one off a breaking table always is, and one for balance is if some shortest plan contains it.

use std::collections::BTreeSet;

use rand::seq::SliceRandom;

use super::planned_tables::{Layout, PlannedTable};
use super::{Draw, MAX_SEATS, Move, MoveReason, Seat, Seating};
use crate::{PlayerId, count};

impl Draw<'_> {
    /// Every move that should now be pending.
    pub(in crate::mtt) fn moves(&mut self, seating: &Seating) -> Vec<Move> {
        let tables = self.tables_wanted(seating);
        if seating.is_settled_on(tables) {
            return Vec::new();
        }
        if let Some(moves) = (tables == 1 && !self.is_flight).then(|| self.final_table(seating)).flatten() {
            return moves;
        }
        let tables = if self.is_flight { tables } else { tables.max(2) };
        let mut announced = seating.pending.clone();
        announced.retain(|pending| pending.reason != MoveReason::FinalTable);
        // Starting afresh always works. It is needed only if the fullest table has nobody seated to send.
        Plan::make(self, seating, tables, &announced)
            .or_else(|| Plan::make(self, seating, tables, &[]))
            .unwrap_or_default()
    }
}

struct Plan<'a> {
    layout: Layout<'a>,
    /// The layout with the earlier announcements, whose seats new moves avoid.
    earlier: Layout<'a>,
    breaking: BTreeSet<u32>,
    locked: &'a BTreeSet<PlayerId>,
    seats: u8,
    moves: Vec<Move>,
}

impl<'a> Plan<'a> {
    fn make(draw: &mut Draw, seating: &'a Seating, tables: u32, announced: &[Move]) -> Option<Vec<Move>> {
        let (mut layout, earlier) = (Layout::as_seated(seating), Layout::as_announced(seating));
        let breaking = draw.open_or_break(seating, (&mut layout, &earlier), tables, announced);
        let (locked, seats) = (&seating.constraints.locked, draw.settings.seats_with(tables));
        let mut plan = Self { layout, earlier, breaking, locked, seats, moves: Vec::new() };
        let (base, spare) = plan.level_size(seating.len());
        // Announced moves are kept first. A new draw could otherwise take one's seat, or make it unnecessary.
        plan.keep_break_moves(announced, base + u32::from(spare > 0));
        plan.keep_balance_moves(announced, base, spare);
        plan.empty_breaking_tables(draw)?;
        plan.level(draw, announced)?;
        Some(plan.moves)
    }

    /// How many each level table has, and how many of them have one more. Those that closed seats keep smaller are full.
    fn level_size(&self, mut players: u32) -> (u32, u32) {
        let mut by_capacity = [0; MAX_SEATS as usize + 1];
        self.staying().for_each(|table| by_capacity[table.capacity(self.seats) as usize] += 1);
        let mut tables: u32 = by_capacity.iter().sum();
        for (capacity, small) in (0..u32::from(self.seats)).zip(by_capacity) {
            if small < tables && capacity <= players / tables {
                (players, tables) = (players - capacity * small, tables - small);
            }
        }
        (players / tables, players % tables)
    }

    /// A table that awaited more than `level_size` could not be levelled, since nobody is sent on before arriving.
    fn keep_break_moves(&mut self, announced: &[Move], level_size: u32) {
        for pending in announced {
            let awaited = self.layout.get(pending.to.table).map_or(0, |table| table.awaited.len());
            if self.breaking.contains(&pending.from.table) && self.is_open(pending.to) && awaited < level_size {
                self.add(Move { reason: MoveReason::TableBreak, ..*pending });
            }
        }
    }

    fn empty_breaking_tables(&mut self, draw: &mut Draw) -> Option<()> {
        let breaking = self.breaking.iter().filter_map(|&number| self.layout.get(number));
        let mut players: Vec<_> = breaking.flat_map(|table| not_leaving(table)).collect();
        players.shuffle(draw.rng);
        for (player, from, _) in players {
            let to = self.draw_emptiest_seat(draw)?;
            self.add(Move { player, from, to, reason: MoveReason::TableBreak });
        }
        Some(())
    }

    /// Level tables have `base` players, and a fixed number of them one more. In a shortest plan that one more stays
    /// where it already is, so `surplus` tables above `base` come down to it, or as many as it lacks go above it.
    fn keep_balance_moves(&mut self, announced: &[Move], base: u32, spare: u32) {
        let above_base = count(self.staying().filter(|table| table.size() > base).count());
        let mut surplus = i64::from(above_base) - i64::from(spare);
        for pending in announced {
            let size = |seat: Seat| self.layout.get(seat.table).map_or(0, PlannedTable::size);
            let (from, to) = (size(pending.from), size(pending.to));
            let (lowers, raises) = (from == base + 1, to == base);
            let shortest = from > base && to <= base && (!lowers || surplus > 0) && (!raises || surplus < 0);
            let may_go = !self.breaking.contains(&pending.from.table) && !self.locked.contains(&pending.player);
            if shortest && may_go && self.is_open(pending.to) {
                surplus += i64::from(raises) - i64::from(lowers);
                self.add(Move { reason: MoveReason::Balance, ..*pending });
            }
        }
    }

    fn level(&mut self, draw: &mut Draw, announced: &[Move]) -> Option<()> {
        // Someone whose move is withdrawn is told to stay, and is not sent elsewhere if another will do.
        let told: BTreeSet<PlayerId> = announced.iter().map(|pending| pending.player).collect();
        let claim_to_stay = |(player, _, times_moved): (PlayerId, Seat, u16)| (times_moved, told.contains(&player));
        let (locked, seats) = (self.locked, self.seats);
        loop {
            // A table with nobody left to send but locked players stays as it is.
            let may_send =
                |table: &&PlannedTable| locked.is_empty() || not_leaving(table).any(|it| !locked.contains(&it.0));
            let most = self.staying().filter(may_send).map(PlannedTable::size).max().unwrap_or(0);
            let with_room = self.staying().filter(|table| table.size() < table.capacity(seats));
            if with_room.map(PlannedTable::size).min().is_none_or(|fewest| most < fewest + 2) {
                return Some(());
            }
            let movable = |table| not_leaving(table).filter(move |(player, ..)| !locked.contains(player));
            let fullest = self.staying().filter(|table| table.size() == most);
            let weakest_claims = fullest.filter_map(|table| Some((table, movable(table).map(claim_to_stay).min()?)));
            let (table, _) = draw.least(weakest_claims, |(_, claim)| *claim)?;
            let (player, from, _) = draw.least(movable(table), |&candidate| claim_to_stay(candidate))?;
            let to = self.draw_emptiest_seat(draw)?;
            self.add(Move { player, from, to, reason: MoveReason::Balance });
        }
    }

    fn draw_emptiest_seat(&self, draw: &mut Draw) -> Option<Seat> {
        let table = draw.least(self.staying().filter(|table| table.has_room(self.seats)), |table| table.size())?;
        let promised = self.earlier.get(table.number).map(|earlier| earlier.awaited).unwrap_or_default();
        Some(draw.seat_preferring(table, table.open_seats(self.seats), promised))
    }

    fn staying(&self) -> impl Iterator<Item = &PlannedTable<'a>> {
        self.layout.tables.iter().filter(|table| !self.breaking.contains(&table.number))
    }

    fn is_open(&self, seat: Seat) -> bool {
        let table = self.layout.get(seat.table).filter(|table| !self.breaking.contains(&table.number));
        table.is_some_and(|table| table.has_room(self.seats) && table.open_seats(self.seats).has(seat.seat))
    }

    fn add(&mut self, planned: Move) {
        self.layout.count(&planned);
        self.moves.push(planned);
    }
}

/// Who could still be sent from a table, with their seat and how often they have moved.
fn not_leaving(planned: &PlannedTable) -> impl Iterator<Item = (PlayerId, Seat, u16)> {
    let occupants = planned.table.into_iter().flat_map(|table| table.occupants());
    occupants
        .filter(|(seat, _)| !planned.leaving.has(*seat))
        .map(|(seat, occupant)| (occupant.player, Seat { table: planned.number, seat }, occupant.times_moved))
}
