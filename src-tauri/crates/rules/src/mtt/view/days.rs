//! What the windows show of flights and later days.

use std::cmp::Reverse;
use std::collections::HashSet;

use crate::mtt::{DayEnd, Festival, Mtt, MttRefusal};

use crate::poker::{
    Bagged, DayView, DeskView, EntryWindow, FlightRow, FlightsSoFar, Listing, Need, PokerGame, RoomView, Scene,
};
use crate::{Chips, Instant, Money, Names, Person, count};

const LEADERS_SHOWN: usize = 20;

impl Mtt {
    pub(super) fn day_view(&self, names: &dyn Names, now: Instant) -> Option<DayView> {
        let days = &self.days;
        let has_days = days.is_flight || days.number() > 1 || days.bagging.is_some() || self.day_end().is_some();
        has_days.then(|| DayView {
            number: days.number(),
            is_flight: days.is_flight,
            ends_after_level: match self.day_end() {
                Some(DayEnd::AfterLevel { level }) => Some(level),
                _ => None,
            },
            plays_down_to: self.plays_down_to(),
            last_hands: days.last_hands.filter(|_| days.bagging.is_none()),
            is_time_to_bag: self.is_time_to_bag(now),
            bagged: days.bagging.as_ref().zip(self.bagging_difference()).map(|(it, difference)| Bagged {
                counted: it.counted,
                difference,
                is_redrawn: it.is_redrawn,
            }),
            leaders: leaders(std::iter::once(self), names),
            flights: None,
        })
    }

    pub(super) fn day_needs(&self, needs: &mut Vec<Need>, room: &RoomView) {
        let Some(day) = room.floor.day.as_ref().filter(|day| day.bagged.is_none()) else { return };
        let is_last_level =
            self.clock.is_some() && day.ends_after_level.is_some() && day.ends_after_level == room.clock.level;
        if day.is_time_to_bag || day.last_hands.is_some() {
            needs.push(Need::TimeToBag);
        } else if is_last_level {
            needs.push(Need::LastHandsToDraw);
        }
    }

    /// What the bags hold beyond the chips that were in play.
    pub fn bagging_difference(&self) -> Option<Chips> {
        self.days.bagging.as_ref().map(|bagging| Chips(bagging.counted.0 - self.chips_by_the_books().0))
    }
}

impl Festival<'_> {
    /// The event's pool, with all that its flights have sold so far.
    pub fn pool(&self) -> Money {
        if self.is_before_the_draw() { self.event.settings.pool(self.so_far().1) } else { self.event.prize_pool() }
    }

    /// Adds what only the event and its flights know together. `mtt` is the one whose view it is.
    pub fn complete_room(&self, mtt: &Mtt, room: &mut RoomView, names: &dyn Names) {
        if mtt.cancelled || !(mtt.is_flight() || self.is_before_the_draw()) {
            return;
        }
        let (through, turnout) = self.so_far();
        let bagged = count(self.standing().filter(|flight| !flight.mtt.bags().is_empty()).count());
        let flights =
            FlightsSoFar { flights: count(self.standing().count()), bagged, entries: turnout.entries, through };
        room.prize_pool = self.pool();
        room.floor.guarantee = self.event.settings.guarantee;
        if let Some(mystery) = &mut room.floor.mystery {
            mystery.pool = self.standing().map(|flight| flight.mtt.mystery_pool()).sum();
        }
        if let Some(day) = room.floor.day.as_mut().filter(|_| mtt.is_flight()) {
            day.flights = Some(flights);
            return;
        }

        (room.scene, room.entries, room.remaining) = (Scene::Bags, turnout.entries, through);
        if let Some(stop) = self.restart() {
            // A clock that stands still looks the same at any time.
            let (structure, any_time) = (&mtt.settings.structure, Instant(0));
            room.clock = stop.clock(structure, any_time).view(structure, any_time);
            room.titles = structure.titles(room.clock.period);
        }
        (room.registration, room.reentry) = (EntryWindow::Closed, None);
        (room.payouts, room.paid_places, room.floor.bands) = (Vec::new(), 0, Vec::new());
        room.floor.day = Some(DayView {
            number: 2,
            is_flight: false,
            ends_after_level: None,
            plays_down_to: None,
            last_hands: None,
            is_time_to_bag: false,
            bagged: None,
            leaders: leaders(self.standing().map(|flight| flight.mtt), names),
            flights: Some(flights),
        });
    }

    pub fn complete_desk(&self, mtt: &Mtt, desk: &mut DeskView<MttRefusal>, names: &dyn Names) {
        self.complete_room(mtt, &mut desk.room, names);
        desk.floor.can_add_flight = self.check_new_flight().is_ok();
        desk.floor.flights = self.rows();
        if mtt.is_flight() && self.event.has_taken_flights() {
            desk.needs.retain(|need| !matches!(need, Need::Owes { .. } | Need::PrizeDue { .. }));
        }
        if !mtt.is_flight() && self.is_before_the_draw() {
            let (players, turnout) = self.so_far();
            let too_few = (players < 2).then_some(MttRefusal::TooFewPlayers { players, min: 2 });
            desk.cannot_start = self.check_all_bagged().err().or(too_few);
            desk.needs.extend(desk.cannot_start.is_none().then_some(Need::FlightsAreBagged));
            desk.cannot_register = self.check_open_to_newcomers().err();
            let settings = &mtt.settings;
            desk.floor.overlay = (settings.guarantee.unwrap_or_default() - settings.funds(turnout)).max(Money::ZERO);
        }
    }

    pub fn complete_listing(&self, listing: &mut Listing) {
        if self.is_before_the_draw() {
            let (through, turnout) = self.so_far();
            (listing.entries, listing.people, listing.remaining) = (turnout.entries, through, through);
            (listing.prize_pool, listing.registration_open) = (self.pool(), false);
            listing.is_overnight = true;
        }
    }

    pub fn rows(&self) -> Vec<FlightRow> {
        let rows = self.flights.iter().map(|flight| FlightRow {
            id: flight.id,
            name: flight.name.to_owned(),
            status: flight.mtt.status(),
            entries: flight.mtt.entries(),
            remaining: flight.mtt.remaining(),
            difference: flight.mtt.bagging_difference(),
        });
        rows.collect()
    }
}

/// Someone with two bags is listed with the larger.
fn leaders<'a>(days: impl Iterator<Item = &'a Mtt>, names: &dyn Names) -> Vec<(Person, Chips)> {
    let bagged = days.filter(|day| day.days.bagging.is_some());
    let mut bags: Vec<_> = bagged.flat_map(|day| day.stacks.largest_first().take(LEADERS_SHOWN)).collect();
    bags.sort_by_key(|&bag| Reverse(bag));
    let mut seen = HashSet::new();
    let leaders = bags.into_iter().filter(|&(_, player)| seen.insert(player)).take(LEADERS_SHOWN);
    leaders.map(|(stack, player)| (names.person(player), stack)).collect()
}
