//! The tables, seat by seat.

use std::collections::HashMap;

use serde::Serialize;
use specta::Type;

use crate::mtt::Mtt;
use crate::mtt::seating::MAX_SEATS;
use crate::poker::{PokerGame, Seat};
use crate::{Chips, Money, Names, Page, Person, PlayerId, Slice};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct TableView {
    pub number: u32,
    pub name: Option<String>,
    /// Its players are on their way out, and it will not be used again.
    pub is_closed: bool,
    /// How many players fewer it has than the fullest, if it is out of balance. A shootout's tables never are.
    pub short_by: Option<u32>,
    pub seats: Vec<SeatView>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct SeatView {
    pub seat: Seat,
    pub occupant: Option<Occupant>,
    /// Who is on their way here.
    pub awaited: Option<Person>,
    pub is_closed: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Occupant {
    pub player: Person,
    pub away: bool,
    pub stack: Option<Chips>,
    pub moving_to: Option<Seat>,
    pub locked: bool,
    pub penalty_rounds: Option<u32>,
    pub bounty: Option<Money>,
}

impl Mtt {
    /// Who sits there, or else who is on their way there.
    pub fn player_at(&self, seat: Seat) -> Option<PlayerId> {
        let awaited = || self.pending_moves().iter().find(|pending| pending.to == seat).map(|pending| pending.player);
        self.seating.player_at(seat).or_else(awaited)
    }
    pub fn tables(&self, names: &dyn Names, slice: Slice) -> Page<TableView> {
        let pending = self.pending_moves();
        let destinations: HashMap<_, _> = pending.iter().map(|pending| (pending.player, pending.to)).collect();
        let awaited: HashMap<_, _> = pending.iter().map(|pending| (pending.to, pending.player)).collect();
        let seats_per_table = self.seats_per_table();
        let uneven: HashMap<_, _> = self.seating.uneven_tables(seats_per_table).into_iter().collect();
        let seat_view = |seat: Seat| SeatView {
            seat,
            occupant: self.seating.player_at(seat).map(|player| Occupant {
                player: names.person(player),
                away: self.away_since.contains_key(&player),
                stack: self.stacks.of(player),
                moving_to: destinations.get(&player).copied(),
                locked: self.seating.constraints().locked.contains(&player),
                penalty_rounds: self.floor.penalties.get(&player).copied(),
                bounty: self.settings.bounty_on_heads().map(|_| self.bounty_on(player)),
            }),
            is_closed: self.seating.constraints().is_closed(seat),
            awaited: awaited.get(&seat).map(|&player| names.person(player)),
        };
        slice.of(self.tables_in_use(), |table| {
            // After the table size is lowered, someone may keep a seat beyond it.
            let seats = (1..=MAX_SEATS).map(|seat| seat_view(Seat { table, seat }));
            let seats = seats.filter(|view| view.seat.seat <= seats_per_table || view.occupant.is_some());
            TableView {
                number: table,
                name: self.floor.table_names.get(&table).cloned(),
                is_closed: self.seating.constraints().closed_tables.contains(&table),
                short_by: uneven.get(&table).copied().filter(|_| !self.settings.shootout),
                seats: seats.collect(),
            }
        })
    }
}
