//! Merging the last tables, where everyone draws a new seat.

use super::table::SeatSet;
use super::{Draw, Move, MoveReason, Seating};

impl Draw<'_> {
    /// A redraw that is already announced stands, and only those who joined since are added to it.
    pub(super) fn final_table(&mut self, seating: &Seating) -> Vec<Move> {
        let seats = SeatSet::first(self.settings.seats_with(1));
        let announced = seating.pending.iter().filter(|pending| pending.reason == MoveReason::FinalTable);
        let mut moves: Vec<Move> = announced.filter(|pending| seats.has(pending.to.seat)).copied().collect();
        let under_way = moves.first().map(|pending| pending.to.table);
        let Some(table) = under_way.or(seating.tables.keys().next().copied()) else { return moves };

        let mut claimed = moves.iter().fold(SeatSet::default(), |claimed, pending| claimed.with(pending.to.seat));
        let mut to_draw = Vec::new();
        for (player, from) in seating.players().filter(|(player, _)| moves.iter().all(|kept| kept.player != *player)) {
            let joined_in_place = under_way == Some(from.table) && !claimed.has(from.seat);
            if joined_in_place {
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
        moves
    }
}
