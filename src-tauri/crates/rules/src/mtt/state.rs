//! A tournament's state, and the questions that both commands and views ask of it.

use std::collections::{BTreeMap, BTreeSet};

use super::announcements::Announcements;
use super::bonuses::{Bonuses, EntryOf};
use super::cash::{Accounts, Bounties};
use super::chip_counts::Stacks;
use super::days::Days;
use super::deal::Deal;
use super::event::{Event, Gate};
use super::floor::Floor;
use super::mystery_bounties::Envelopes;
use super::seating::Seating;
use super::shootout::Rounds;
use super::{HeadCount, Offer, Settings};
use crate::clock::{Clock, Position};
use crate::derived::Derived;
use crate::ledger::Ledger;
use crate::poker::{Exits, Field, Outcome, PokerGame, StartMode, Status};
use crate::{Chips, Instant, Money, PlayerId, Span, count};

/// Later than this, a scheduled start asks the director first.
const SCHEDULED_START_GRACE: Span = Span::minutes(1);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mtt {
    pub(super) settings: Settings,
    pub(super) field: Field,
    pub(super) seating: Seating,
    pub(super) exits: Exits,
    pub(super) ledger: Ledger,
    pub(super) accounts: Accounts,
    pub(super) bounties: Derived<Bounties>,
    /// The prizes while there is no result. Every view shows them, and a curve is slow to work out.
    pub(super) open_payouts: Derived<Vec<Money>>,
    pub(super) awards_handed: BTreeSet<PlayerId>,
    /// By the side prize's number, from 1.
    pub(super) side_winners: BTreeMap<u8, Vec<PlayerId>>,
    pub(super) bonuses: Bonuses,
    pub(super) deal: Option<Deal>,
    pub(super) days: Days,
    pub(super) rounds: Rounds,
    pub(super) envelopes: Envelopes,
    pub(super) undone: UndoneDraws,
    pub(super) floor: Floor,
    /// In place of the field and the seating, where there are no names.
    pub(super) heads: HeadCount,
    pub(super) announcements: Announcements,
    pub(super) gate: Gate,
    pub(super) drawn_at: Option<Instant>,
    pub(super) started_at: Option<Instant>,
    /// `None` before the start.
    pub(super) clock: Option<Clock>,
    pub(super) away_since: BTreeMap<PlayerId, Instant>,
    pub(super) stacks: Stacks,
    /// Those who owe or are owed, by order of registration, so that no view looks through the field.
    pub(super) debtors: BTreeMap<u32, PlayerId>,
    pub(super) seeded: bool,
    pub(super) is_imported: bool,
    pub(super) outcome: Option<Outcome>,
    /// Whether it was the finish that stopped the clock.
    pub(super) ran_until_the_finish: bool,
    pub(super) cancelled: bool,
}

/// What chance had given when it was undone. It is given again, so that an undo is no way to a second try.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub(super) struct UndoneDraws {
    /// Next first.
    pub(super) envelopes: Vec<Money>,
    pub(super) last_hands: Option<u8>,
}

impl Mtt {
    pub fn entries(&self) -> u32 {
        self.field.entries() + self.heads.people()
    }

    pub(super) fn people(&self) -> u32 {
        self.field.people() + self.heads.people()
    }

    /// Without those who got no further than a flight.
    pub(super) fn people_today(&self) -> u32 {
        let come_back = self.exits.all().iter().take_while(|exit| exit.is_in_flight);
        let has_late_entries = self.field.entries() > self.days.carried.entries;
        let out = if has_late_entries {
            count(come_back.filter(|exit| !exit.erased).count())
        } else {
            self.days.carried.people_out
        };
        self.people() - out
    }

    /// This includes the alternates.
    pub fn remaining(&self) -> u32 {
        self.heads.remaining()
            + if self.drawn_at.is_some() {
                self.seating.in_play()
            } else {
                self.field.people() - self.days.carried.people_out
            }
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled
    }

    pub fn is_waiting(&self, player: PlayerId) -> bool {
        self.seating.is_waiting(player)
    }

    /// The last table that this tournament holds, or would if it were drawn now.
    pub fn last_table(&self) -> Option<u32> {
        match self.status() {
            Status::Registering if !self.settings.clock_only => {
                let tables = self.settings.tables_for(self.remaining().min(self.seating.capacity(&self.settings)));
                Some(self.settings.first_table + tables - 1)
            }
            _ => self.tables_in_use().last().copied(),
        }
    }

    /// When the start is scheduled for, if it is still to come.
    pub fn scheduled_start(&self) -> Option<Instant> {
        match self.settings.start {
            StartMode::AtTime { at } if self.clock.is_none() && !self.cancelled => Some(at),
            _ => None,
        }
    }

    pub fn starts_by_itself(&self, now: Instant) -> bool {
        self.is_due_to_start(now) && self.check_start().is_ok()
    }

    pub fn is_due_to_start(&self, now: Instant) -> bool {
        self.scheduled_start().is_some_and(|at| (at..=at + SCHEDULED_START_GRACE).contains(&now))
    }

    pub(super) fn is_out(&self, player: PlayerId) -> bool {
        self.drawn_at.is_some()
            && self.field.get(player).is_some()
            && self.seating.seat_of(player).is_none()
            && !self.seating.is_waiting(player)
    }

    pub(super) fn latest_entry(&self, player: PlayerId) -> EntryOf {
        (player, self.field.get(player).map_or(0, |entrant| entrant.entries))
    }

    pub(super) fn chips_in_play(&self) -> Chips {
        self.days.bagging.as_ref().map_or_else(|| self.chips_by_the_books(), |bagging| bagging.counted)
    }

    /// An alternate's stack is not in play until they sit down.
    pub(super) fn chips_by_the_books(&self) -> Chips {
        let stack = |&player: &PlayerId| {
            let bought = self.accounts.around_latest_entry(player).1.iter().map(|it| self.settings.chips(it.product).0);
            bought.sum::<i64>() + self.bonuses.of(self.latest_entry(player)).0
        };
        let held: i64 = self.seating.waiting().iter().map(stack).sum();
        let issued = self.accounts.chips_issued(&self.settings).0 + self.bonuses.total().0 + self.floor.chips_added;
        Chips(
            (issued + self.days.carried.chips_beyond_sales(&self.settings) - held - self.exits.chips_forfeited().0)
                .max(0),
        )
    }

    pub(super) fn average_stack(&self) -> Chips {
        let at_tables = self.remaining() - count(self.seating.waiting().len());
        Chips(self.chips_in_play().0 / i64::from(at_tables.max(1)))
    }

    pub(super) fn position(&self, now: Instant) -> Position {
        let structure = &self.settings.structure;
        self.clock_or_its_start(now).position(structure, now)
    }

    /// Before the start it stands at the first level, or where the flights stopped.
    pub(super) fn clock_or_its_start(&self, now: Instant) -> Clock {
        let (structure, stop) = (&self.settings.structure, self.days.carried.stop);
        self.clock.or_else(|| Some(stop?.clock(structure, now))).unwrap_or(Clock::new(structure, now))
    }

    /// Playing time until a level ends, or `None` if it has.
    pub(super) fn until_end_of_level(&self, level: u32, now: Instant) -> Option<Span> {
        self.position(now).until_end_of_level(level, &self.settings.structure)
    }

    /// The same for a rebuy's or an add-on's period.
    pub(super) fn until_offer_closes(&self, offer: Offer, now: Instant) -> Option<Span> {
        if offer.through_break {
            self.position(now).until_end_of_break_after(offer.through_level, &self.settings.structure)
        } else {
            self.until_end_of_level(offer.through_level, now)
        }
    }

    pub(super) fn before_registration_deadline(&self, now: Instant) -> bool {
        (self.clock.is_none() && !self.has_taken_flights())
            || self.until_end_of_level(self.settings.late_registration_level, now).is_some()
    }

    /// A deal, a bagging and a shootout's start each close the field, whatever the clock says.
    pub(super) fn is_field_fixed(&self) -> bool {
        self.deal.is_some() || self.days.bagging.is_some() || (self.settings.shootout && self.clock.is_some())
    }

    pub(super) fn registration_open(&self, now: Instant) -> bool {
        !self.status().is_over()
            && !self.is_field_fixed()
            && match self.gate {
                Gate::ByClock => self.before_registration_deadline(now),
                Gate::Closed => false,
                Gate::HeldOpen => true,
            }
    }

    pub(super) fn reentry_open(&self, now: Instant) -> bool {
        !self.status().is_over() && self.before_reentry_deadline(now)
    }

    /// Closing registration by hand closes re-entry too. Reopening it does not move re-entry's own deadline.
    pub(super) fn before_reentry_deadline(&self, now: Instant) -> bool {
        self.settings.max_reentries > 0
            && self.gate != Gate::Closed
            && !self.is_field_fixed()
            && self.until_end_of_level(self.settings.reentry_level, now).is_some()
    }

    /// Whether these events would end a satellite that more could still enter, and so change its seats.
    pub fn ends_early_with(&self, events: &[Event], now: Instant) -> bool {
        let any = |is: fn(&Event) -> bool| events.iter().any(is);
        let ends = any(|it| matches!(it, Event::Finished { .. })) && !any(|it| matches!(it, Event::DealMade { .. }));
        ends && self.settings.satellite.is_some() && self.entries_open(now)
    }

    pub(super) fn is_on_break(&self, now: Instant) -> bool {
        self.settings.structure.is_break(self.position(now).period)
    }

    /// The short tables, each with how many players fewer it has than the fullest.
    pub(super) fn short_tables(&self) -> Vec<(u32, u32)> {
        if self.status().is_over() || !self.settings.balances() {
            Vec::new()
        } else {
            self.seating.short_tables(self.seats_per_table())
        }
    }

    pub(super) fn entries_open(&self, now: Instant) -> bool {
        self.registration_open(now) || self.reentry_open(now)
    }
}
