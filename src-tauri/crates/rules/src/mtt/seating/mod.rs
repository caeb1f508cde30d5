//! Who sits where, and who has been told to move.

mod balance;
mod breaking;
mod capacity_and_shortfall;
mod constraints;
mod draw;
mod final_table;
mod planned_tables;
mod redraw;
mod table;

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(super) use draw::Draw;

pub(super) use constraints::ConstraintChange;
use constraints::Constraints;
pub(super) use table::MAX_SEATS;

use table::{Occupant, Table};

use super::Event;
use crate::poker::{MoveReason, Seat};
use crate::{PlayerId, count};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Move {
    pub player: PlayerId,
    pub from: Seat,
    pub to: Seat,
    pub reason: MoveReason,
}

/// Kept after a player leaves, for a correction or a re-entry.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct History {
    last_seat: Seat,
    times_moved: u16,
}

#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub(super) struct Seating {
    /// Only tables at which someone sits.
    tables: BTreeMap<u32, Table>,
    /// Shared with a pending command until someone sits down, so that an elimination does not copy it.
    histories: Arc<HashMap<PlayerId, History>>,
    seated: u32,
    /// In the order announced.
    pending: Vec<Move>,
    put_off: bool,
    /// The alternates, next first.
    waiting: Vec<PlayerId>,
    /// The same players as a set, for quick lookup.
    are_waiting: HashSet<PlayerId>,
    constraints: Constraints,
}

impl Seating {
    pub(super) fn len(&self) -> u32 {
        self.seated
    }

    pub(super) fn occupied_tables(&self) -> u32 {
        count(self.tables.len())
    }

    /// By table.
    pub(super) fn table_sizes(&self) -> impl Iterator<Item = (u32, u32)> {
        self.tables.iter().map(|(&number, table)| (number, table.len()))
    }

    /// Those at the tables, and the alternates.
    pub(super) fn in_play(&self) -> u32 {
        self.seated + count(self.waiting.len())
    }

    pub(super) fn everyone_in(&self) -> impl Iterator<Item = PlayerId> {
        self.players().map(|(player, _)| player).chain(self.waiting.iter().copied())
    }

    pub(super) fn waiting(&self) -> &[PlayerId] {
        &self.waiting
    }

    pub(super) fn is_waiting(&self, player: PlayerId) -> bool {
        self.are_waiting.contains(&player)
    }

    pub(super) fn constraints(&self) -> &Constraints {
        &self.constraints
    }

    pub(super) fn is_occupied(&self, table: u32) -> bool {
        self.tables.contains_key(&table)
    }

    /// Once the pending moves are made.
    pub(super) fn tables_staying(&self) -> u32 {
        count(planned_tables::Layout::as_announced(self).tables.iter().filter(|table| table.size() > 0).count())
    }

    fn tables_with_locked(&self) -> BTreeSet<u32> {
        self.constraints.locked.iter().filter_map(|&player| Some(self.seat_of(player)?.table)).collect()
    }

    pub(super) fn pending(&self) -> &[Move] {
        &self.pending
    }

    pub(super) fn pending_move(&self, player: PlayerId) -> Option<Move> {
        self.pending.iter().find(|pending| pending.player == player).copied()
    }

    /// Whether the director said "Not yet" to a break.
    pub(super) fn is_put_off(&self) -> bool {
        self.put_off
    }

    pub(super) fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        let seat = self.histories.get(&player)?.last_seat;
        (self.player_at(seat) == Some(player)).then_some(seat)
    }

    /// The seat that someone who is out last had, if its table is open and nobody has taken it.
    pub(super) fn old_seat_if_free(&self, player: PlayerId) -> Option<Seat> {
        let seat = self.histories.get(&player)?.last_seat;
        (self.tables.contains_key(&seat.table) && self.player_at(seat).is_none() && !self.constraints.is_closed(seat))
            .then_some(seat)
    }

    pub(super) fn player_at(&self, seat: Seat) -> Option<PlayerId> {
        Some(self.tables.get(&seat.table)?.at(seat.seat)?.player)
    }

    /// By table and seat.
    pub(super) fn players(&self) -> impl Iterator<Item = (PlayerId, Seat)> {
        self.tables.iter().flat_map(|(&table, seats)| {
            seats.occupants().map(move |(seat, occupant)| (occupant.player, Seat { table, seat }))
        })
    }

    /// In order, with those that only await players.
    pub(super) fn table_numbers(&self) -> Vec<u32> {
        let awaited = self.pending.iter().map(|pending| pending.to.table);
        let unoccupied: BTreeSet<u32> = awaited.filter(|table| !self.tables.contains_key(table)).collect();
        let mut numbers: Vec<u32> = self.tables.keys().copied().chain(unoccupied).collect();
        numbers.sort();
        numbers
    }

    pub(super) fn apply(&mut self, event: &Event) {
        match event {
            Event::SeatsDrawn { seats } => seats.iter().for_each(|&(player, seat)| self.sit(player, seat, 0)),
            Event::Redrawn { seats } | Event::RoundDrawn { seats } => {
                (self.tables, self.seated, self.pending) = (BTreeMap::new(), 0, Vec::new());
                seats.iter().for_each(|&(player, seat)| self.sit(player, seat, 0));
            }
            &Event::Seated { player, seat } => {
                self.stop_waiting(player);
                self.sit(player, seat, 0);
            }
            Event::Waiting { players } => {
                self.waiting.extend(players);
                self.are_waiting.extend(players);
            }
            Event::Constraint { change } => self.constraints.apply(change),
            &Event::Unseated { player } => {
                self.stand(player);
                self.stop_waiting(player);
                self.pending.retain(|pending| pending.player != player);
            }
            Event::MovesPlanned { withdrawn, announced } => {
                self.drop_pending(withdrawn.iter().copied().chain(announced.iter().map(|new| new.player)));
                self.pending.extend(announced);
            }
            Event::Moved { moves } => {
                // Everyone leaves their seat before anyone is seated, since in a redraw or a swap players take each other's seats.
                moves.iter().for_each(|made| self.stand(made.player));
                moves.iter().for_each(|made| self.sit(made.player, made.to, 1));
                self.drop_pending(moves.iter().map(|made| made.player));
            }
            Event::BreakPutOff => self.put_off = true,
            Event::PutOffEnded => self.put_off = false,
            &Event::TablesRenumbered { by } => self.renumber(by),
            _ => return,
        }
        let is_awaited = |table| self.pending.iter().any(|pending| pending.to.table == table);
        self.constraints.forget_seats_unless(|table| self.tables.contains_key(&table) || is_awaited(table));
    }

    fn stop_waiting(&mut self, player: PlayerId) {
        if self.are_waiting.remove(&player) {
            self.waiting.retain(|&waiting| waiting != player);
        }
    }

    fn sit(&mut self, player: PlayerId, seat: Seat, moves: u16) {
        let times_moved = self.histories.get(&player).map_or(0, |history| history.times_moved).saturating_add(moves);
        Arc::make_mut(&mut self.histories).insert(player, History { last_seat: seat, times_moved });
        self.tables.entry(seat.table).or_default().set(seat.seat, Some(Occupant { player, times_moved }));
        self.seated += 1;
    }

    fn stand(&mut self, player: PlayerId) {
        let Some(seat) = self.seat_of(player) else { return };
        let Some(table) = self.tables.get_mut(&seat.table) else { return };
        table.set(seat.seat, None);
        self.seated -= 1;
        if table.len() == 0 {
            self.tables.remove(&seat.table);
        }
    }

    fn drop_pending(&mut self, players: impl Iterator<Item = PlayerId>) {
        let players: HashSet<PlayerId> = players.collect();
        self.pending.retain(|pending| !players.contains(&pending.player));
    }

    fn renumber(&mut self, by: i64) {
        self.constraints.renumber(by);
        self.tables = std::mem::take(&mut self.tables).into_iter().map(|(n, table)| (shifted(n, by), table)).collect();
        let remembered = Arc::make_mut(&mut self.histories).values_mut().map(|history| &mut history.last_seat);
        let announced = self.pending.iter_mut().flat_map(|pending| [&mut pending.from, &mut pending.to]);
        for seat in remembered.chain(announced) {
            seat.table = shifted(seat.table, by);
        }
    }
}

pub(super) fn shifted(table: u32, by: i64) -> u32 {
    u32::try_from(i64::from(table).saturating_add(by)).unwrap_or(0)
}
