//! An event together with its flights: the questions that no one of them can answer alone.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap};

use super::{FlightsTaken, Stop, flight_result};
use crate::mtt::cash::Turnout;
use crate::mtt::refusal::ensure;
use crate::mtt::settings::MAX_ENTRIES;
use crate::mtt::{Event, Mtt, MttCommand, MttRefusal, Settings, decide};
use crate::poker::Context;
use crate::{Chips, Inspect, Instant, Money, PlayerId, Refusal, Replay, count};

const MAX_FLIGHTS: u32 = 100;

#[derive(Clone, Copy)]
pub struct Flight<'a> {
    pub id: u32,
    pub name: &'a str,
    pub revision: u32,
    pub mtt: &'a Mtt,
}

pub struct Festival<'a> {
    pub event: &'a Mtt,
    /// Oldest first, with any that were cancelled.
    pub flights: Vec<Flight<'a>>,
    /// Someone who was added to the club twice, and merged since, may have played flights under both ids.
    pub ids_of: Box<dyn Fn(PlayerId) -> Vec<PlayerId> + 'a>,
}

/// How the flights now differ from what the event took from them.
pub enum FlightsChange {
    Reopened {
        flight: String,
    },
    /// Both lists are empty where only counts, places or money have changed.
    Changed {
        leave: Vec<PlayerId>,
        join: Vec<PlayerId>,
        cannot_follow: Option<MttRefusal>,
    },
}

impl Mtt {
    /// The first step of a flight's record.
    pub fn opening_of_flight() -> Vec<Event> {
        vec![Event::MadeAFlight]
    }

    pub(in crate::mtt) fn check_may_have_flights(&self) -> Result<(), MttRefusal> {
        ensure(!self.is_flight(), MttRefusal::FlightOfAFlight)?;
        self.check_not_over()?;
        self.check_named()?;
        ensure(!self.settings.shootout, MttRefusal::NoFlightsInShootout)?;
        ensure(self.people() == 0 && self.drawn_at.is_none(), MttRefusal::EventHasEntries)
    }

    /// A flight's settings once its event has `new` ones. After the draw only a price that it has charged still follows,
    /// so that its drawer can be proved.
    pub fn settings_following(&self, event: &Self, new: &Settings) -> Settings {
        if !event.has_taken_flights() {
            return self.settings.following(&event.settings, new);
        }
        let repriced = self.settings.with_prices_of(new);
        if self.is_repriced_by(&repriced) { repriced } else { self.settings.clone() }
    }

    /// Whether the flights' entries and money are in this event's own record.
    pub fn has_taken_flights(&self) -> bool {
        self.days.carried.is_taken()
    }
}

impl<'a> Festival<'a> {
    pub fn check_new_flight(&self) -> Result<(), MttRefusal> {
        self.event.check_may_have_flights()?;
        ensure(count(self.flights.len()) < MAX_FLIGHTS, MttRefusal::TooManyFlights { max: MAX_FLIGHTS })
    }

    /// Whether one flight may take a step that its own rules allow. `mtt` is that flight.
    pub fn check_step(&self, flight: u32, mtt: &Mtt, events: &[Event]) -> Result<(), MttRefusal> {
        for event in events.iter().filter(|_| self.event.has_taken_flights() && !self.event.cancelled) {
            match event {
                Event::Settled { .. } | Event::PrizeHandedOver { .. } => return Err(MttRefusal::SettleInEvent),
                Event::Bagged { .. } => {
                    ensure(self.event.clock.is_none() || mtt.bags().is_empty(), MttRefusal::NextDayStarted)?
                }
                _ => {}
            }
        }
        // A rebuy or a correction can also put someone back in.
        let back_in = events.iter().flat_map(Event::newly_seated).filter(|&player| mtt.is_out(player));
        let players: BTreeSet<PlayerId> = events.iter().filter_map(Event::entering).chain(back_in).collect();
        if players.is_empty() { Ok(()) } else { self.check_entries(flight, &players) }
    }

    /// Whether these players may play in one flight, given how they did in the others.
    pub fn check_entries(&self, flight: u32, players: &BTreeSet<PlayerId>) -> Result<(), MttRefusal> {
        let sold: u32 = self.standing().map(|it| it.mtt.accounts.sold_in_all()).sum();
        ensure(
            sold.saturating_add(count(players.len())) <= MAX_ENTRIES,
            MttRefusal::TooManyEntries { max: MAX_ENTRIES },
        )?;
        let may_play_again = self.event.settings.best_stack_forward.is_some();
        for &player in players {
            for id in (self.ids_of)(player) {
                for other in self.standing().filter(|it| it.id != flight && it.mtt.has_entered(id)) {
                    let text = || other.name.to_owned();
                    if other.mtt.is_out(id) {
                        ensure(!other.mtt.exits.is_disqualified(id), MttRefusal::Disqualified { player })?;
                    } else if other.mtt.days.bagging.is_some() {
                        ensure(may_play_again, MttRefusal::AlreadyBagged { player, text: text() })?;
                    } else {
                        ensure(may_play_again, MttRefusal::StillInFlight { player, text: text() })?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Decides a command to the event. Drawing its seats, or starting it, first takes over the flights.
    pub fn decide(&self, command: &MttCommand, context: Context) -> Result<Vec<Event>, MttRefusal> {
        use MttCommand::*;
        let event = self.event;
        match command {
            DrawSeats | Start | StartOnSchedule if event.clock.is_none() && !event.cancelled => {
                self.check_all_bagged()?;
                let taken = self.gather();
                if !event.has_taken_flights() || (*command != DrawSeats && !self.is_as_taken(&taken)) {
                    return decide::take_flights(event, taken, Some(command), context);
                }
            }
            Register { .. } | RegisterList { .. } => self.check_open_to_newcomers()?,
            ChangeSettings { settings, earlier_payments } => {
                ensure(!settings.shootout, MttRefusal::NoFlightsInShootout)?;
                ensure(!settings.clock_only, MttRefusal::ClockOnlyCannotChange)?;
                let books = self.books(context.now);
                return decide::change_event_settings(event, &books, settings, *earlier_payments, context);
            }
            Cancel if !event.has_taken_flights() => {
                let played = self.standing().find(|flight| flight.mtt.people() > 0);
                played.map_or(Ok(()), |flight| Err(MttRefusal::CancelFlightFirst { text: flight.name.to_owned() }))?;
            }
            _ => {}
        }
        decide::decide(event, command, context)
    }

    /// `None` while the event agrees with its flights, or the director has chosen to keep it as it is.
    pub fn change(&self) -> Option<FlightsChange> {
        let carried = &self.event.days.carried;
        if !carried.is_taken() || self.event.cancelled || self.is_as_seen() {
            return None;
        }
        if let Err(MttRefusal::FlightInPlay { text }) = self.check_all_bagged() {
            return Some(FlightsChange::Reopened { flight: text });
        }
        let taken = Some(self.gather()).filter(|taken| !carried.matches(taken))?;
        let (leave, join) = self.event.swaps_for(&taken);
        Some(FlightsChange::Changed { cannot_follow: self.event.check_can_take(&taken).err(), leave, join })
    }

    /// Answers a [`FlightsChange`]: `follow` takes the flights again, and otherwise the event stays as it is.
    pub fn review(&self, follow: bool, context: Context) -> Result<Vec<Event>, MttRefusal> {
        self.change().ok_or(Refusal::NothingToChange)?;
        self.check_all_bagged()?;
        if follow {
            decide::take_flights(self.event, self.gather(), None, context)
        } else {
            Ok(vec![Event::FlightsKept { revisions: self.revisions() }])
        }
    }

    /// The event with all its flights' money in it, even before it has taken them.
    pub fn books(&self, now: Instant) -> Cow<'a, Mtt> {
        let mut books = Cow::Borrowed(self.event);
        if self.is_before_the_draw() {
            let taken = self.gather();
            let seats = Vec::new();
            // They wait for seats, so that the others count as out.
            let players = taken.bags().map(|(player, _)| player).collect();
            let events = [Event::FlightsTaken { taken }, Event::SeatsDrawn { seats }, Event::Waiting { players }];
            books.to_mut().apply(&events, now);
        }
        books
    }

    /// The largest bag of everyone who has one so far.
    pub fn best_bags(&self) -> HashMap<PlayerId, Chips> {
        let mut best = HashMap::new();
        for bag in self.standing().flat_map(|flight| flight.mtt.bags()) {
            best.entry(bag.player).and_modify(|stack| *stack = bag.stack.max(*stack)).or_insert(bag.stack);
        }
        best
    }

    /// Where the event would resume, by the flights that have ended.
    pub(in crate::mtt) fn restart(&self) -> Option<Stop> {
        Stop::earliest(self.standing().filter_map(|flight| Some(flight.mtt.days.bagging.as_ref()?.stop)))
    }

    pub(in crate::mtt) fn is_before_the_draw(&self) -> bool {
        !self.event.has_taken_flights() && !self.event.cancelled
    }

    pub(in crate::mtt) fn check_open_to_newcomers(&self) -> Result<(), MttRefusal> {
        ensure(!self.is_before_the_draw(), MttRefusal::EnterAFlight)
    }

    /// A flight that nobody has entered is passed over.
    pub(in crate::mtt) fn check_all_bagged(&self) -> Result<(), MttRefusal> {
        let in_play = self.standing().find(|flight| flight.mtt.days.bagging.is_none() && flight.mtt.people() > 0);
        in_play.map_or(Ok(()), |flight| Err(MttRefusal::FlightInPlay { text: flight.name.to_owned() }))
    }

    /// How many people have a bag, and the event's turnout so far.
    pub(in crate::mtt) fn so_far(&self) -> (u32, Turnout) {
        let mut holders: Vec<PlayerId> = self.standing().flat_map(|it| it.mtt.bags()).map(|bag| bag.player).collect();
        let in_all = count(holders.len());
        // Each flight's bags are in order already, so this only merges them.
        holders.sort();
        holders.dedup();
        let through = count(holders.len());
        let entries = self.standing().map(|flight| flight.mtt.entries()).sum();
        let gross_pool: Money = self.standing().map(|flight| flight.mtt.takings().pool).sum();
        (through, Turnout { gross_pool, entries, people: entries, smaller_bags: in_all - through })
    }

    pub(in crate::mtt) fn standing(&self) -> impl Iterator<Item = Flight<'a>> {
        self.flights.iter().copied().filter(|flight| !flight.mtt.cancelled)
    }

    fn is_as_taken(&self, taken: &FlightsTaken) -> bool {
        let carried = &self.event.days.carried;
        self.is_as_seen() || (carried.matches(taken) && carried.stop == taken.stop)
    }

    /// No flight has taken a step since, and nobody who was taken as one person has turned out to be two.
    fn is_as_seen(&self) -> bool {
        let carried = &self.event.days.carried;
        let is_one_person = |(id, person): &(PlayerId, PlayerId)| (self.ids_of)(*id).contains(person);
        carried.seen == self.revisions() && carried.merged.iter().all(is_one_person)
    }

    fn revisions(&self) -> Vec<(u32, u32)> {
        self.standing().map(|flight| (flight.id, flight.revision)).collect()
    }

    fn gather(&self) -> FlightsTaken {
        let person = |player| {
            let ids = (self.ids_of)(player);
            ids.iter().find(|&&id| self.event.has_entered(id)).or(ids.first()).copied().unwrap_or(player)
        };
        FlightsTaken { stop: self.restart(), ..flight_result::gather(&self.standing().collect::<Vec<_>>(), &person) }
    }
}
