//! The seats of one table.

use crate::PlayerId;

pub(in crate::mtt) const MAX_SEATS: u8 = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Occupant {
    pub(super) player: PlayerId,
    /// Kept at the seat, so that finding the least moved of 25,000 is one pass over the tables.
    pub(super) times_moved: u16,
}

#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub(super) struct Table {
    seats: [Option<Occupant>; MAX_SEATS as usize],
    taken: SeatSet,
}

impl Table {
    pub(super) fn len(&self) -> u32 {
        self.taken.len()
    }

    pub(super) fn taken(&self) -> SeatSet {
        self.taken
    }

    pub(super) fn at(&self, seat: u8) -> Option<Occupant> {
        *self.seats.get(usize::from(seat).checked_sub(1)?)?
    }

    pub(super) fn occupants(&self) -> impl Iterator<Item = (u8, Occupant)> {
        (1..).zip(&self.seats).filter_map(|(seat, occupant)| Some((seat, (*occupant)?)))
    }

    pub(super) fn set(&mut self, seat: u8, occupant: Option<Occupant>) {
        let Some(place) = usize::from(seat).checked_sub(1).and_then(|index| self.seats.get_mut(index)) else { return };
        *place = occupant;
        self.taken = if occupant.is_some() { self.taken.with(seat) } else { self.taken.without(SeatSet::only(seat)) };
    }
}

/// Seat numbers at one table.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub(super) struct SeatSet(u16);

impl SeatSet {
    pub(super) fn first(seats: u8) -> Self {
        Self(((1 << seats.min(MAX_SEATS)) - 1) << 1)
    }

    pub(super) fn only(seat: u8) -> Self {
        Self(1u16.checked_shl(seat.into()).unwrap_or(0))
    }

    pub(super) fn with(self, seat: u8) -> Self {
        Self(self.0 | Self::only(seat).0)
    }

    pub(super) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(super) fn has(self, seat: u8) -> bool {
        self.0 & Self::only(seat).0 != 0
    }

    pub(super) fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub(super) fn iter(self) -> impl Iterator<Item = u8> {
        (1..=MAX_SEATS).filter(move |&seat| self.has(seat))
    }
}
