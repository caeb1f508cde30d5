//! Planning the moves that break tables and level the rest.
//!
//! Each plan starts from where people really sit. An announced move is taken over unchanged if it is still needed:
//! one off a breaking table always is, and one for balance is if some shortest plan contains it.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use rand::seq::SliceRandom;

use super::layout::{Layout, PlannedTable};
use super::{Draw, Move, MoveReason, Seat, Seating};
use crate::{PlayerId, count};

impl Draw<'_> {
    /// Every move that should now be pending. While a break is `put_off`, tables stay open as long as they can play.
    pub(in crate::mtt) fn moves(&mut self, seating: &Seating, put_off: bool) -> Vec<Move> {
        let playable = if put_off { seating.occupied_tables().min(seating.len() / 2) } else { 0 };
        let tables = match playable {
            0 | 1 => self.settings.tables_for(seating.len()),
            // Only a final table has the larger size.
            _ => playable.max(seating.len().div_ceil(self.settings.table_size)),
        };
        match (tables, seating.occupied_tables()) {
            (1, 0 | 1) => Vec::new(),
            (1, _) => self.final_table(seating),
            _ => {
                let mut announced = seating.pending.clone();
                announced.retain(|pending| pending.reason != MoveReason::FinalTable);
                // Starting afresh always works. It is needed only if the fullest table has nobody seated to send.
                Plan::make(self, seating, tables, &announced)
                    .or_else(|| Plan::make(self, seating, tables, &[]))
                    .unwrap_or_default()
            }
        }
    }
}

struct Plan<'a> {
    layout: Layout<'a>,
    /// The layout with the earlier announcements, whose seats new moves avoid.
    earlier: Layout<'a>,
    breaking: BTreeSet<u32>,
    seats: u8,
    moves: Vec<Move>,
}

impl<'a> Plan<'a> {
    fn make(draw: &mut Draw, seating: &'a Seating, tables: u32, announced: &[Move]) -> Option<Vec<Move>> {
        let mut plan = Self {
            layout: Layout::as_seated(seating),
            earlier: Layout::as_announced(seating),
            breaking: BTreeSet::new(),
            seats: draw.settings.seats_with(tables),
            moves: Vec::new(),
        };
        plan.open_or_break_to(tables as usize, announced, draw);
        // All that is kept comes before any draw, which could otherwise take a kept move's seat or its purpose.
        plan.keep_break_moves(announced, seating.len().div_ceil(tables));
        plan.keep_balance_moves(announced, seating.len(), tables);
        plan.empty_breaking_tables(draw)?;
        plan.level(draw, announced)?;
        Some(plan.moves)
    }

    fn open_or_break_to(&mut self, tables: usize, announced: &[Move], draw: &Draw) {
        let missing = tables.saturating_sub(self.layout.0.len());
        let unused = draw.table_numbers().filter(|&number| self.earlier.get(number).is_none());
        unused.take(missing).for_each(|number| self.layout.open(number));

        let excess = self.layout.0.len() - tables;
        if excess > 0 {
            // A break that was announced goes on. Otherwise the smallest table breaks, or the last of the smallest.
            let breaks = announced.iter().filter(|pending| pending.reason == MoveReason::TableBreak);
            let under_way: BTreeSet<u32> = breaks.map(|pending| pending.from.table).collect();
            let mut order: Vec<&PlannedTable> = self.earlier.0.iter().collect();
            order.select_nth_unstable_by_key(excess - 1, |table| {
                (!under_way.contains(&table.number), table.size_now(), table.size(), Reverse(table.number))
            });
            self.breaking = order[..excess].iter().map(|table| table.number).collect();
        }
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
    fn keep_balance_moves(&mut self, announced: &[Move], players: u32, tables: u32) {
        let base = players / tables;
        let above_base = count(self.staying().filter(|table| table.size() > base).count());
        let mut surplus = i64::from(above_base) - i64::from(players % tables);
        for pending in announced {
            let size = |seat: Seat| self.layout.get(seat.table).map_or(0, PlannedTable::size);
            let (from, to) = (size(pending.from), size(pending.to));
            let (lowers, raises) = (from == base + 1, to == base);
            let shortest = from > base && to <= base && (!lowers || surplus > 0) && (!raises || surplus < 0);
            if shortest && !self.breaking.contains(&pending.from.table) && self.is_open(pending.to) {
                surplus += i64::from(raises) - i64::from(lowers);
                self.add(Move { reason: MoveReason::Balance, ..*pending });
            }
        }
    }

    fn level(&mut self, draw: &mut Draw, announced: &[Move]) -> Option<()> {
        // Someone whose move is withdrawn is told to stay, and is not sent elsewhere if another will do.
        let told: BTreeSet<PlayerId> = announced.iter().map(|pending| pending.player).collect();
        let claim_to_stay = |(player, _, times_moved): (PlayerId, Seat, u16)| (times_moved, told.contains(&player));
        loop {
            let sizes = self.staying().map(PlannedTable::size);
            let (fewest, most) = sizes.fold((u32::MAX, 0), |(fewest, most), size| (fewest.min(size), most.max(size)));
            if most < fewest.saturating_add(2) {
                return Some(());
            }
            let fullest = self.staying().filter(|table| table.size() == most);
            let weakest_claims =
                fullest.filter_map(|table| Some((table, not_leaving(table).map(claim_to_stay).min()?)));
            let (table, _) = draw.least(weakest_claims, |(_, claim)| *claim)?;
            let (player, from, _) = draw.least(not_leaving(table), |&candidate| claim_to_stay(candidate))?;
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
        self.layout.0.iter().filter(|table| !self.breaking.contains(&table.number))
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
