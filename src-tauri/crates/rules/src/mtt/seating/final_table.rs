//! Merging the last tables, where everyone draws a new seat.

use std::cmp::Reverse;

use super::table::SeatSet;
use super::{Draw, Move, MoveReason, Seat, Seating};

impl Draw<'_> {
    /// A redraw that is already announced stands, and only those who joined since are added to it. A locked player keeps
    /// their seat. It is `None` if closed seats leave no table large enough.
    pub(super) fn final_table(&mut self, seating: &Seating) -> Option<Vec<Move>> {
        let (constraints, size) = (&seating.constraints, self.settings.seats_with(1));
        let announced = || seating.pending.iter().filter(|pending| pending.reason == MoveReason::FinalTable);
        let (locked, turn) = (seating.tables_with_locked(), constraints.turns_to_break());
        let announced_at = announced().next().map(|pending| pending.to.table);
        // Everyone who is left may be at a table that is closing.
        let is_stranded = seating.tables.keys().all(|table| constraints.closed_tables.contains(table));
        let awaiting = seating.pending.iter().map(|pending| pending.to.table).filter(|_| is_stranded);
        let tables = announced_at.into_iter().chain(seating.tables.keys().copied()).chain(awaiting);
        let table = tables
            .filter(|&table| constraints.capacity(table, size) >= seating.len())
            .max_by_key(|&table| (locked.contains(&table), announced_at == Some(table), turn(table), Reverse(table)))?;

        let seats = SeatSet::first(size).without(constraints.closed_at(table));
        let stays =
            |player, from: Seat| constraints.locked.contains(&player) && from.table == table && seats.has(from.seat);
        let is_redrawn = announced_at != Some(table) || announced().any(|pending| stays(pending.player, pending.from));
        let mut moves: Vec<Move> =
            announced().filter(|pending| !is_redrawn && seats.has(pending.to.seat)).copied().collect();
        let under_way = !moves.is_empty();

        let mut claimed = moves.iter().fold(SeatSet::default(), |claimed, pending| claimed.with(pending.to.seat));
        let mut to_draw = Vec::new();
        for (player, from) in seating.players().filter(|(player, _)| moves.iter().all(|kept| kept.player != *player)) {
            let joined_in_place = under_way && from.table == table && seats.has(from.seat);
            if (joined_in_place || stays(player, from)) && !claimed.has(from.seat) {
                claimed = claimed.with(from.seat);
            } else {
                to_draw.push((player, from));
            }
        }
        for (player, from) in to_draw {
            let to = self.seat_at(table, seats.without(claimed));
            claimed = claimed.with(to.seat);
            moves.push(Move { player, from, to, reason: MoveReason::FinalTable });
        }
        Some(moves)
    }
}
