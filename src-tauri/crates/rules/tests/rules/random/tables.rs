//! The tables at every moment, within what the director has fixed.

use std::collections::BTreeSet;

use super::books::Books;
use super::step::Snapshot;
use crate::night::*;

pub(super) fn check(night: &Night, it: &Snapshot, books: &Books) {
    if it.desk.room.status.is_over() {
        return assert_eq!(it.moves, []);
    }
    let planned = it.planned_seats();
    for seats in [&it.seats, &planned] {
        assert_eq!(seats.values().collect::<BTreeSet<_>>().len(), it.seats.len(), "no seat is shared");
        assert!(seats.values().all(|seat| !night.tables_elsewhere.contains(&seat.table)), "no table is shared");
    }
    let is_closed = |seat: &Seat| it.seat_views().any(|view| view.seat == *seat && view.is_closed);
    assert!(!planned.values().any(is_closed), "nobody stays in or goes to a closed seat");
    let sizes = table_sizes(planned.into_values());
    let capacity = it.capacity(sizes.len());
    for pending in &it.moves {
        assert_eq!(it.seats[&pending.player], pending.from);
        assert!((1..=capacity).contains(&usize::from(pending.to.seat)), "{pending:?} is to a seat that exists");
        let is_free = !it.seats.values().any(|&seat| seat == pending.to);
        assert!(is_free || pending.reason == MoveReason::FinalTable, "{pending:?} can be made by itself");
    }

    let closed_at = |table| (1..=capacity as u8).filter(|&seat| is_closed(&Seat { table, seat })).count();
    let locked: Vec<&Standing> = it.standings.iter().filter(|it| it.floor.locked && it.seat.is_some()).collect();
    let sits_at = |it: &Standing, table| it.seat.is_some_and(|seat| seat.table == table);
    let can_send =
        |table| it.standings.iter().any(|it| sits_at(it, table) && it.moving_to.is_none() && !it.floor.locked);
    let fewest = sizes.iter().filter(|&(&table, &size)| size + closed_at(table) < capacity).map(|it| *it.1).min();
    for (&table, &size) in &sizes {
        let is_level = size <= capacity && fewest.is_none_or(|fewest| size <= fewest + 1);
        assert!(is_level || (books.has_plan && !can_send(table)), "tables are as level as they can be: {sizes:?}");
    }
    let is_held = it.is_put_off() || it.desk.needs.contains(&Need::TablesHeld);
    let open = it.tables.iter().filter(|table| !table.is_closed);
    let closed_seats: usize = open.map(|table| table.seats.iter().filter(|view| view.is_closed).count()).sum();
    assert!(sizes.len() <= it.fewest_tables() || is_held || closed_seats > 0, "tables are the fewest: {sizes:?}");

    for pending in it.moves.iter().filter(|pending| locked.iter().any(|it| it.player == pending.player)) {
        assert_ne!(pending.reason, MoveReason::Balance, "a locked player is not sent to balance");
        let all_have_one = sizes.keys().all(|&table| locked.iter().any(|it| sits_at(it, table)));
        assert!(all_have_one || is_closed(&pending.from) || closed_seats > 0, "{pending:?} is of a locked player");
    }

    let Some(limit) = it.settings.max_tables else { return assert_eq!(it.waiting, []) };
    let limit = (limit as usize).saturating_sub(books.closed_tables).max(1);
    let room = (limit * it.capacity(limit)).max(it.capacity(1)).saturating_sub(closed_seats);
    // Only a correction seats more than there is room for.
    assert!(sizes.len() <= limit || it.seats.len() > room, "tables are within the limit: {sizes:?}");
    assert!(it.waiting.is_empty() || it.seats.len() >= room, "nobody waits while a seat is free");
}
