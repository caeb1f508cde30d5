//! The tables as they would be after some moves: the scratch pad for every draw and plan.

use super::constraints::Constraints;
use super::table::{SeatSet, Table};
use super::{Move, Seating};

pub(super) struct PlannedTable<'a> {
    pub(super) number: u32,
    /// `None` while nobody sits there.
    pub(super) table: Option<&'a Table>,
    pub(super) leaving: SeatSet,
    pub(super) awaited: SeatSet,
    pub(super) closed: SeatSet,
}

impl PlannedTable<'_> {
    pub(super) fn taken(&self) -> SeatSet {
        self.table.map(Table::taken).unwrap_or_default()
    }

    pub(super) fn size_now(&self) -> u32 {
        self.taken().len()
    }

    /// With the moves counted as made.
    pub(super) fn size(&self) -> u32 {
        self.size_now() - self.leaving.len() + self.awaited.len()
    }

    /// A seat that someone is leaving is not open: they may still be in it.
    pub(super) fn open_seats(&self, seats: u8) -> SeatSet {
        self.vacant_seats(seats).without(self.awaited)
    }

    pub(super) fn vacant_seats(&self, seats: u8) -> SeatSet {
        SeatSet::first(seats).without(self.taken()).without(self.closed)
    }

    pub(super) fn capacity(&self, seats: u8) -> u32 {
        SeatSet::first(seats).without(self.closed).len()
    }

    pub(super) fn has_room(&self, seats: u8) -> bool {
        self.size() < self.capacity(seats) && self.open_seats(seats).len() > 0
    }
}

pub(super) struct Layout<'a> {
    /// In order of number.
    pub(super) tables: Vec<PlannedTable<'a>>,
    constraints: &'a Constraints,
}

impl<'a> Layout<'a> {
    /// Every table in use, as if no move were pending.
    pub(super) fn as_seated(seating: &'a Seating) -> Self {
        let tables = seating.tables.iter().map(|(&number, table)| PlannedTable {
            number,
            table: Some(table),
            leaving: SeatSet::default(),
            awaited: SeatSet::default(),
            closed: seating.constraints.closed_at(number),
        });
        let mut layout = Self { tables: tables.collect(), constraints: &seating.constraints };
        seating.pending.iter().for_each(|pending| layout.open(pending.to.table));
        layout
    }

    pub(super) fn as_announced(seating: &'a Seating) -> Self {
        let mut layout = Self::as_seated(seating);
        seating.pending.iter().for_each(|pending| layout.count(pending));
        layout
    }

    pub(super) fn get(&self, number: u32) -> Option<&PlannedTable<'a>> {
        self.index(number).ok().map(|index| &self.tables[index])
    }

    pub(super) fn can_open(&self, number: u32) -> bool {
        self.get(number).is_none() && !self.constraints.closed_tables.contains(&number)
    }

    pub(super) fn open(&mut self, number: u32) {
        if let Err(index) = self.index(number) {
            let empty = SeatSet::default();
            self.tables.insert(
                index,
                PlannedTable {
                    number,
                    table: None,
                    leaving: empty,
                    awaited: empty,
                    closed: self.constraints.closed_at(number),
                },
            );
        }
    }

    /// Counts a move as made.
    pub(super) fn count(&mut self, made: &Move) {
        if let Ok(from) = self.index(made.from.table) {
            self.tables[from].leaving = self.tables[from].leaving.with(made.from.seat);
        }
        if let Ok(to) = self.index(made.to.table) {
            self.tables[to].awaited = self.tables[to].awaited.with(made.to.seat);
        }
    }

    fn index(&self, number: u32) -> Result<usize, usize> {
        self.tables.binary_search_by_key(&number, |table| table.number)
    }
}
