//! How many tables there should be, and which of them break.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::planned_tables::{Layout, PlannedTable};
use super::{Draw, Move, MoveReason, Seating};

impl Draw<'_> {
    /// Before closed seats are counted. Tables that are held open, or whose break is put off, stay while they can play.
    pub(in crate::mtt) fn tables_wanted(&self, seating: &Seating) -> u32 {
        let put_off = if seating.put_off { seating.occupied_tables() } else { 0 };
        let limit = seating.table_limit(self.settings).unwrap_or(u32::MAX);
        // Only a final table has the larger size.
        let at_least = seating.len().div_ceil(self.settings.table_size);
        match put_off.max(seating.constraints.held_tables).min(limit).min(seating.len() / 2) {
            playable @ 2.. if at_least <= limit => playable.max(at_least),
            _ => self.settings.tables_for(seating.len()),
        }
    }

    /// Opens tables or picks those to break, so that `tables` stay, or more if closed seats leave too little room.
    pub(super) fn open_or_break(
        &self,
        seating: &Seating,
        (layout, earlier): (&mut Layout, &Layout),
        tables: u32,
        announced: &[Move],
    ) -> BTreeSet<u32> {
        let seats = self.settings.seats_with(tables);
        let closed = layout.tables.iter().filter(|table| table.capacity(seats) == 0).count();
        let mut staying = tables as usize;
        loop {
            let missing = (staying + closed).saturating_sub(layout.tables.len());
            let unused: Vec<u32> = self.table_numbers().filter(|&it| layout.can_open(it)).take(missing).collect();
            unused.into_iter().for_each(|number| layout.open(number));
            let breaking = first_to_break(seating, earlier, layout.tables.len() - staying, announced);
            let kept = layout.tables.iter().filter(|table| !breaking.contains(&table.number));
            if kept.map(|table| table.capacity(seats)).sum::<u32>() >= seating.len() {
                return breaking;
            }
            staying += 1;
        }
    }
}

/// A closed table goes first and a locked player's last. Otherwise a break that was announced goes on, and then it is
/// by the director's order, or else the smallest table, or the last of the smallest.
fn first_to_break(seating: &Seating, earlier: &Layout, count: usize, announced: &[Move]) -> BTreeSet<u32> {
    if count == 0 {
        return BTreeSet::new();
    }
    let breaks = announced.iter().filter(|pending| pending.reason == MoveReason::TableBreak);
    let under_way: BTreeSet<u32> = breaks.map(|pending| pending.from.table).collect();
    let (constraints, locked) = (&seating.constraints, seating.tables_with_locked());
    let turn = constraints.turns_to_break();
    let mut order: Vec<&PlannedTable> = earlier.tables.iter().collect();
    order.select_nth_unstable_by_key(count - 1, |table| {
        let number = table.number;
        let urgency =
            (!constraints.closed_tables.contains(&number), locked.contains(&number), !under_way.contains(&number));
        (urgency, turn(number), table.size_now(), table.size(), Reverse(number))
    });
    order[..count].iter().map(|table| table.number).collect()
}
