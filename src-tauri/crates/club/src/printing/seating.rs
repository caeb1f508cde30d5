//! The seating lists and the seat cards. The order in which tables break is on none of them.

use gyoji_rules::mtt::{Mtt, MttRefusal};
use gyoji_rules::poker::PokerGame;
use gyoji_rules::{ByGame, Game, Inspect, Names};
use gyoji_sheets::{SeatRow, Seating};

use crate::Result;
use crate::games::GameSnapshot;

/// By name, with the seat that each should go to.
pub(super) fn seating(snapshot: &GameSnapshot) -> Result<Seating> {
    let rows = snapshot.still_in_by_name()?.into_iter().filter_map(|standing| {
        let seat = standing.moving_to.or(standing.seat)?;
        Some(SeatRow { name: snapshot.roster.person(standing.player).name, table: seat.table, seat: seat.seat })
    });
    match snapshot.state {
        ByGame::Mtt(mtt) => with_names_and_alternates(snapshot, rows.collect(), mtt),
        _ => Ok(rows.collect::<Vec<_>>().into()),
    }
}

pub(super) fn seating_by_table(snapshot: &GameSnapshot) -> Result<Seating> {
    let mut seating = seating(snapshot)?;
    seating.seats.sort_by_key(|row| (row.table, row.seat));
    Ok(seating)
}

fn with_names_and_alternates(snapshot: &GameSnapshot, seats: Vec<SeatRow>, mtt: &Mtt) -> Result<Seating> {
    if mtt.settings().clock_only {
        return Err(MttRefusal::ClockOnly.into());
    }
    let mut waiting: Vec<_> =
        mtt.standings().into_iter().filter_map(|it| Some((it.floor.waiting?, it.player))).collect();
    waiting.sort_unstable();
    Ok(Seating {
        seats,
        table_names: mtt.room_view(snapshot, snapshot.now).floor.table_names.into_iter().collect(),
        alternates: waiting.into_iter().map(|(_, player)| snapshot.roster.person(player).name).collect(),
    })
}
