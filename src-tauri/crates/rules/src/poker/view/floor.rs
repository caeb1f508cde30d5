//! The part of the views that only a multi-table tournament fills in. It is empty in a game that uses none of it.

use serde::Serialize;
use specta::Type;

use super::{DayView, FlightRow, MysteryView, ShootoutView};
use crate::deal_methods::DealMethod;
use crate::poker::Bounty;
use crate::{Award, ChipColour, Chips, Countdown, Instant, Money, Person};

#[derive(Debug, Default, Clone, PartialEq, Eq, Serialize, Type)]
pub struct FloorView {
    pub is_clock_only: bool,
    /// The first hundred, if the prizes are not cash. The room's view then holds no money at all.
    pub awards: Option<Vec<Award>>,
    /// The first hundred, which reach the last paid place of any curve.
    pub bands: Vec<PrizeBand>,
    pub satellite_seats: Option<u32>,
    pub guarantee: Option<Money>,
    pub bounty: Option<Bounty>,
    pub rebuys: Option<OfferView>,
    pub add_ons: Option<OfferView>,
    pub add_on_kinds: Vec<NamedOffer>,
    /// Whether the director is asked who knocked a player out.
    pub has_knockouts: bool,
    pub added_money: Option<Money>,
    pub side_prizes: Vec<SidePrizeView>,
    pub waiting: u32,
    /// The first twenty, next first.
    pub alternates: Vec<Person>,
    /// The next one out is the last with no prize.
    pub is_bubble: bool,
    /// The next one out of a satellite is the last with no seat, though that place may have a prize.
    pub is_seat_bubble: bool,
    /// The number of the hand.
    pub hand_for_hand: Option<u32>,
    /// The first twelve that the director has told to stop play until they are filled.
    pub halted_tables: Vec<u32>,
    pub called_clock: Option<CalledClock>,
    pub message: Option<String>,
    /// At the break that is on, or that follows this level.
    pub race_off: Vec<Chips>,
    pub table_names: Vec<(u32, String)>,
    pub deal: Option<AcceptedDeal>,
    /// The chips in use that have a colour, smallest first.
    pub chip_colours: Vec<(Chips, ChipColour)>,
    /// The ten largest stacks that have been counted.
    pub chip_leaders: Vec<(Person, Chips)>,
    pub day: Option<DayView>,
    pub shootout: Option<ShootoutView>,
    pub mystery: Option<MysteryView>,
    /// The seats stay on the projectors until then, since they have all been drawn again.
    pub seats_shown_until: Option<Instant>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct OfferView {
    pub sold: u32,
    pub chips: Chips,
    /// `None` where the room is shown no money.
    pub cost: Option<Money>,
    pub period: OfferPeriod,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct NamedOffer {
    pub name: String,
    pub offer: OfferView,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct SidePrizeView {
    pub name: String,
    pub amount: Money,
    /// Empty until it is given.
    pub winners: Vec<Person>,
}

/// A further kind of entry or add-on.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct KindOnSale {
    /// Commands name it by this.
    pub number: u8,
    pub name: String,
    pub cost: Money,
    pub chips: Chips,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum OfferPeriod {
    AfterLevel {
        level: u32,
    },
    /// `closes` is `None` before the start.
    Open {
        through_level: u32,
        closes: Option<Countdown>,
    },
    Closed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct CalledClock {
    pub table: Option<u32>,
    pub count_from: Instant,
    /// The hand is dead from then.
    pub until: Instant,
    pub shown_until: Instant,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct AcceptedDeal {
    pub method: DealMethod,
    pub left_to_play: Money,
    /// How many made it.
    pub players: u32,
    /// The twenty largest.
    pub shares: Vec<(Person, Money)>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct PrizeBand {
    pub first: u32,
    pub last: u32,
    /// For each of its places.
    pub prize: Money,
    pub award: Option<Award>,
}

/// What only the director knows of the floor.
#[derive(Debug, Default, Clone, PartialEq, Eq, Serialize, Type)]
pub struct FloorDesk {
    /// What an entry costs in all, which the room is not told where the prizes are not cash.
    pub entry_cost: Money,
    pub reentry_cost: Money,
    pub rebuy_cost: Money,
    pub add_on_cost: Money,
    pub entry_kinds: Vec<KindOnSale>,
    pub add_on_kinds: Vec<KindOnSale>,
    pub overlay: Money,
    /// The tables that the director has put in order and that are still in use.
    pub break_order: Vec<u32>,
    /// Playing time until the blinds are likely to have ended it.
    pub likely_end: Option<Countdown>,
    /// What the bags should add up to.
    pub chips_by_the_books: Chips,
    pub tables_in_use: u32,
    pub can_bag: bool,
    pub can_add_flight: bool,
    /// Those of this event, or of the event that this is a flight of.
    pub flights: Vec<FlightRow>,
}
