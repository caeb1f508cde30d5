//! The commands about the room: tables, closed seats, locked players and the break order.

use std::collections::BTreeSet;

use super::floor::one_line;
use super::{Decision, PendingEvents};
use crate::mtt::floor::FloorChange;
use crate::mtt::refusal::ensure;
use crate::mtt::seating::ConstraintChange;
use crate::mtt::{Event, MttRefusal, Settings};
use crate::poker::Seat;
use crate::{PlayerId, Refusal, Setting, count};

const MAX_NAME_CHARS: u32 = 30;
/// Limited because every update to a projector includes the names.
const MAX_NAMED_TABLES: u32 = 200;
/// A table with fewer seats than this could not play.
const FEWEST_SEATS: u32 = 2;

impl PendingEvents<'_, '_> {
    pub(super) fn set_locked(&mut self, player: PlayerId, locked: bool) -> Decision {
        self.mtt.seat_of(player)?;
        ensure(self.seating.constraints().locked.contains(&player) != locked, Refusal::NothingToChange)?;
        self.constrain(ConstraintChange::LockSet { player, locked })
    }

    pub(super) fn set_seat_closed(&mut self, seat: Seat, closed: bool) -> Decision {
        self.check_table(seat.table)?;
        let seats = self.mtt.seats_per_table();
        ensure((1..=seats).contains(&seat.seat), MttRefusal::NoSuchSeat { table: seat.table, seat: seat.seat })?;
        ensure(self.seating.constraints().is_closed(seat) != closed, Refusal::NothingToChange)?;
        if closed {
            ensure(
                self.seating.player_at(seat).is_none(),
                MttRefusal::SeatTaken { table: seat.table, seat: seat.seat },
            )?;
            let left = self.seating.constraints().capacity(seat.table, self.settings.seats_with(2));
            ensure(left > FEWEST_SEATS, MttRefusal::TooFewSeats { table: seat.table })?;
        }
        self.constrain(ConstraintChange::SeatSet { seat, closed })
    }

    pub(super) fn set_break_order(&mut self, tables: &[u32]) -> Decision {
        let (in_use, mut seen): (BTreeSet<u32>, _) =
            (self.seating.table_numbers().into_iter().collect(), BTreeSet::new());
        for &table in tables {
            ensure(in_use.contains(&table), MttRefusal::NoSuchTable { table })?;
            ensure(seen.insert(table), MttRefusal::TableListedTwice { table })?;
        }
        ensure(tables != self.seating.constraints().break_order, Refusal::NothingToChange)?;
        self.constrain(ConstraintChange::BreakOrderSet { tables: tables.to_vec() })
    }

    pub(super) fn name_table(&mut self, table: u32, name: Option<&str>) -> Decision {
        self.check_table(table)?;
        let (name, names) = (one_line(name, MAX_NAME_CHARS)?, &self.mtt.floor.table_names);
        ensure(name.as_ref() != names.get(&table), Refusal::NothingToChange)?;
        if let Some(text) = name.clone() {
            ensure(!names.values().any(|other| *other == text), MttRefusal::TableNameTaken { text })?;
            let has_room = names.contains_key(&table) || count(names.len()) < MAX_NAMED_TABLES;
            ensure(has_room, MttRefusal::TooManyTableNames { max: MAX_NAMED_TABLES })?;
        }
        self.on_floor(FloorChange::TableNamed { table, name });
        Ok(())
    }

    /// A closed table comes back before a new one opens. Where the tables are limited, it is one more.
    pub(super) fn add_table(&mut self) -> Decision {
        self.mtt.check_named()?;
        ensure(self.mtt.drawn_at.is_some(), MttRefusal::SeatsNotDrawn)?;
        ensure(self.settings.balances(), MttRefusal::BalancingIsOff)?;
        let tables = self.seating.tables_staying() + 1;
        ensure(self.seating.in_play() >= FEWEST_SEATS * tables, MttRefusal::TooFewForTable)?;
        let reopened = self.seating.constraints().closed_tables.first().copied();
        // A table that alternates will fill is not held open, so it breaks by the usual rule.
        let is_needed = self.settings.tables_for(self.seating.in_play()) >= tables;
        self.reseat(Event::Constraint {
            change: ConstraintChange::TableAdded { reopened, held: if is_needed { 0 } else { tables } },
        });
        if self.seating.table_limit(&self.settings).is_some_and(|limit| limit < tables) {
            let settings =
                Settings { max_tables: self.settings.max_tables.map(|max| max + 1), ..(*self.settings).clone() };
            self.emit(Event::SettingsChanged {
                settings: Box::new(settings.clone()),
                changed: vec![Setting::MaxTables],
            });
            *self.settings.to_mut() = settings;
        }
        self.settle_field();
        Ok(())
    }

    /// Its players draw for seats elsewhere, and its number is not used again unless a table is added.
    pub(super) fn close_table(&mut self, table: u32) -> Decision {
        self.check_table(table)?;
        ensure(self.settings.balances(), MttRefusal::BalancingIsOff)?;
        let constraints = self.seating.constraints();
        ensure(!constraints.closed_tables.contains(&table), Refusal::NothingToChange)?;
        let others = self
            .seating
            .table_numbers()
            .into_iter()
            .filter(|&it| it != table && !constraints.closed_tables.contains(&it));
        let others: Vec<u32> = others.collect();
        let seats = self.settings.seats_with(count(others.len()));
        let room: u32 = others.iter().map(|&other| constraints.capacity(other, seats)).sum();
        ensure(room >= self.seating.len(), MttRefusal::NoRoomElsewhere)?;
        let held = constraints.held_tables.min(count(others.len()));
        if self.seating.is_put_off() {
            self.reseat(Event::PutOffEnded);
        }
        self.constrain(ConstraintChange::TableClosed { table, held })
    }

    pub(super) fn check_table(&self, table: u32) -> Decision {
        ensure(self.seating.table_numbers().contains(&table), MttRefusal::NoSuchTable { table })
    }

    /// Nobody who has a seat is sent back to wait. A field that was over the limit already may stay so.
    pub(super) fn check_everyone_fits(&self) -> Decision {
        let before = self.mtt.seating.capacity(&self.mtt.settings);
        ensure(self.seating.capacity(&self.settings) >= self.seating.len().min(before), MttRefusal::NoRoomElsewhere)
    }

    fn constrain(&mut self, change: ConstraintChange) -> Decision {
        self.reseat(Event::Constraint { change });
        self.check_everyone_fits()?;
        self.settle_field();
        Ok(())
    }
}
