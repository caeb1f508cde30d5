//! The pending moves after a command, against a count of the fewest that is worked out another way.

use std::collections::{BTreeMap, BTreeSet};

use super::step::Snapshot;
use crate::night::*;

type Sizes = BTreeMap<u32, usize>;

pub(super) fn check(command: &Command, before: &Snapshot, after: &Snapshot, record: &Record<Mtt>) {
    let overruled = matches!(command, OverruleMove { .. } | MoveByBlinds { .. });
    if overruled || after.desk.room.status.is_over() || before.settings.first_table != after.settings.first_table {
        return;
    }
    // The moves of those who still sit where they did.
    let told: Vec<Move> =
        before.moves.iter().filter(|it| after.seats.get(&it.player) == Some(&it.from)).copied().collect();
    let (sizes, planned) =
        (table_sizes(after.seats.values().copied()), table_sizes(after.planned_seats().into_values()));
    let (players, tables) = (after.seats.len(), planned.len());
    if tables == 1 {
        return check_final_table(&told, before, after, &sizes);
    }
    let is_kept = |told: &Move| after.moves.iter().any(|now| (now.player, now.to) == (told.player, told.to));
    let is_possible = |told: &Move| {
        usize::from(told.to.seat) <= after.capacity(tables) && !after.seats.values().any(|&seat| seat == told.to)
    };
    let (kept, dropped): (Vec<Move>, Vec<Move>) = told
        .iter()
        .filter(|told| told.reason != MoveReason::FinalTable && is_possible(told))
        .partition(|it| is_kept(it));
    let breaks = |table: u32| !planned.contains_key(&table);

    let were_breaking: BTreeSet<u32> =
        told.iter().filter(|it| it.reason == MoveReason::TableBreak).map(|it| it.from.table).collect();
    let are_breaking: BTreeSet<u32> = sizes.keys().copied().filter(|&table| breaks(table)).collect();
    assert!(were_breaking.is_subset(&are_breaking) || are_breaking.is_subset(&were_breaking), "a break goes on");
    for gone in dropped.iter().filter(|gone| breaks(gone.from.table) && !breaks(gone.to.table)) {
        let awaited = kept.iter().filter(|it| it.to.table == gone.to.table).count();
        let seated = sizes.get(&gone.to.table).copied().unwrap_or(0);
        let is_full = seated + awaited >= after.capacity(tables) || Some(&awaited) >= planned.values().max();
        assert!(is_full, "{gone:?} is off a breaking table, and stays as announced");
    }

    // A break that goes on as announced need not be the shortest way any more.
    if were_breaking.is_disjoint(&are_breaking) && !kept.iter().any(|it| breaks(it.from.table)) {
        assert_eq!(after.moves.len(), fewest_moves(&sizes, players, tables), "from {sizes:?}: {:?}", after.moves);
        let mut sizes = with_made(&sizes, &kept);
        sizes.retain(|&table, _| !breaks(table));
        for gone in dropped.iter().filter(|gone| !breaks(gone.from.table) && !breaks(gone.to.table)) {
            let shortens = fewest_moves(&with_made(&sizes, &[*gone]), players, tables) < after.moves.len() - kept.len();
            assert!(!shortens, "{gone:?} was still needed at {sizes:?}: {:?}", after.moves);
        }
    }
    for new in after
        .moves
        .iter()
        .filter(|it| it.reason == MoveReason::Balance && !kept.iter().any(|kept| kept.player == it.player))
    {
        check_least_moved(new, after, &planned, record);
    }
}

fn check_final_table(told: &[Move], before: &Snapshot, after: &Snapshot, sizes: &Sizes) {
    let drawn: Vec<&Move> = told.iter().filter(|told| told.reason == MoveReason::FinalTable).collect();
    assert!(after.moves.iter().all(|pending| pending.reason == MoveReason::FinalTable));
    if sizes.len() == 1 {
        assert_eq!(after.moves, []);
    } else if before.moves.iter().all(|told| told.reason != MoveReason::FinalTable) {
        assert_eq!(after.moves.len(), after.seats.len(), "everyone draws for the final table");
    } else if before.capacity(1) == after.capacity(1) {
        assert!(drawn.iter().all(|told| after.moves.contains(told)), "the final table stays as drawn");
    }
}

/// Nobody who stays at the mover's table, or at one that ends up fuller, has moved less often.
fn check_least_moved(new: &Move, after: &Snapshot, planned: &Sizes, record: &Record<Mtt>) {
    let mut times_moved = BTreeMap::<PlayerId, u32>::new();
    for event in (1..=record.revision()).filter(|&it| record.stands(it)).flat_map(|it| record.events(it)) {
        if let Event::Moved { moves } = event {
            moves.iter().for_each(|made| *times_moved.entry(made.player).or_default() += 1);
        }
    }
    let could_send = |table: u32| {
        table == new.from.table
            || (planned[&table] > planned[&new.from.table] && after.moves.iter().all(|it| it.to.table != table))
    };
    let stayers =
        after.standings.iter().filter(|it| it.moving_to.is_none() && it.seat.is_some_and(|it| could_send(it.table)));
    for stayer in stayers {
        assert!(times_moved.get(&new.player) <= times_moved.get(&stayer.player), "{new:?} rather than {stayer:?}");
    }
}

/// The most players stay put when the largest tables are kept, and the largest of those get the odd players.
fn fewest_moves(sizes: &Sizes, players: usize, tables: usize) -> usize {
    let mut sizes: Vec<usize> = sizes.values().copied().collect();
    sizes.sort_by(|one, other| other.cmp(one));
    let targets = (0..tables).map(|nth| players / tables + usize::from(nth < players % tables));
    players - sizes.into_iter().zip(targets).map(|(size, target)| size.min(target)).sum::<usize>()
}

fn with_made(sizes: &Sizes, moves: &[Move]) -> Sizes {
    let mut sizes = sizes.clone();
    for made in moves {
        *sizes.entry(made.from.table).or_default() -= 1;
        *sizes.entry(made.to.table).or_default() += 1;
    }
    sizes
}
