//! A tournament's state, and the questions that both commands and views ask of it.

use std::collections::BTreeMap;

use super::event::Gate;
use super::news::News;
use super::seating::Seating;
use super::stacks::Stacks;
use super::{Settings, StartMode};
use crate::clock::{Clock, Position};
use crate::ledger::Ledger;
use crate::poker::{Exits, Field, Outcome, Status};
use crate::{Chips, Instant, LedgerLine, PlayerId, Span};

/// Later than this, a scheduled start asks the director first.
const SCHEDULED_START_GRACE: Span = Span::minutes(1);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mtt {
    pub(super) settings: Settings,
    pub(super) field: Field,
    pub(super) seating: Seating,
    pub(super) exits: Exits,
    pub(super) ledger: Ledger,
    pub(super) news: News,
    pub(super) gate: Gate,
    pub(super) drawn_at: Option<Instant>,
    pub(super) started_at: Option<Instant>,
    /// `None` before the start.
    pub(super) clock: Option<Clock>,
    pub(super) away_since: BTreeMap<PlayerId, Instant>,
    pub(super) stacks: Stacks,
    /// Until the price changes nobody can owe, and the desk need not look.
    pub(super) repriced: bool,
    pub(super) seeded: bool,
    pub(super) outcome: Option<Outcome>,
    pub(super) cancelled: bool,
}

impl Mtt {
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn status(&self) -> Status {
        let remaining = self.remaining();
        if self.cancelled {
            Status::Cancelled
        } else if self.outcome.is_some() {
            Status::Completed
        } else if self.drawn_at.is_none() {
            Status::Registering
        } else if self.clock.is_none() {
            Status::Starting
        } else if remaining == 2 {
            Status::HeadsUp
        } else if remaining < self.field.people() && self.seating.is_one_table_of(self.settings.final_seats()) {
            Status::FinalTable
        } else {
            Status::Running
        }
    }

    pub fn entries(&self) -> u32 {
        self.field.entries()
    }

    pub fn remaining(&self) -> u32 {
        if self.drawn_at.is_some() { self.seating.len() } else { self.field.people() }
    }

    pub fn started_at(&self) -> Option<Instant> {
        self.started_at
    }

    /// Whether any seat was drawn from a fixed seed.
    pub fn is_seeded(&self) -> bool {
        self.seeded
    }

    pub fn ledger(&self) -> &[LedgerLine] {
        self.ledger.lines()
    }

    /// Whether the player has a seat in a tournament that is not over.
    pub fn is_playing(&self, player: PlayerId) -> bool {
        !self.status().is_over() && self.seating.seat_of(player).is_some()
    }

    /// The numbers of the tables that this tournament holds.
    pub fn tables_in_use(&self) -> Vec<u32> {
        if self.status().is_over() { Vec::new() } else { self.seating.table_numbers() }
    }

    /// The last table that this tournament holds, or would if it were drawn now.
    pub fn last_table(&self) -> Option<u32> {
        match self.status() {
            Status::Registering => Some(self.settings.first_table + self.settings.tables_for(self.remaining()) - 1),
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
        self.scheduled_start().is_some_and(|at| (at..=at + SCHEDULED_START_GRACE).contains(&now))
            && self.check_start().is_ok()
    }

    /// Whether time that ran since then can still be given back: not once the clock was set by hand.
    pub fn clock_untouched_since(&self, since: Instant) -> bool {
        !self.status().is_over() && self.clock.is_some_and(|clock| clock.set_at() <= since)
    }

    pub(super) fn is_out(&self, player: PlayerId) -> bool {
        self.drawn_at.is_some() && self.field.get(player).is_some() && self.seating.seat_of(player).is_none()
    }

    pub(super) fn chips_in_play(&self) -> Chips {
        let issued = self.settings.starting_chips.0 * i64::from(self.field.entries());
        Chips((issued - self.exits.chips_forfeited().0).max(0))
    }

    pub(super) fn average_stack(&self) -> Chips {
        Chips(self.chips_in_play().0 / i64::from(self.remaining().max(1)))
    }

    pub(super) fn position(&self, now: Instant) -> Position {
        let structure = &self.settings.structure;
        self.clock.map_or(Position::start_of(0, structure), |clock| clock.position(structure, now))
    }

    /// Playing time until a level ends, or `None` if it has.
    pub(super) fn until_end_of_level(&self, level: u32, now: Instant) -> Option<Span> {
        self.position(now).until_end_of_level(level, &self.settings.structure)
    }

    pub(super) fn before_registration_deadline(&self, now: Instant) -> bool {
        self.clock.is_none() || self.until_end_of_level(self.settings.late_registration_level, now).is_some()
    }

    pub(super) fn registration_open(&self, now: Instant) -> bool {
        !self.status().is_over()
            && match self.gate {
                Gate::ByClock => self.before_registration_deadline(now),
                Gate::Closed => false,
                Gate::HeldOpen => true,
            }
    }

    /// Closing registration by hand closes re-entry too. Reopening it does not move re-entry's own deadline.
    pub(super) fn reentry_open(&self, now: Instant) -> bool {
        self.settings.max_reentries > 0
            && self.gate != Gate::Closed
            && !self.status().is_over()
            && self.until_end_of_level(self.settings.reentry_level, now).is_some()
    }

    pub(super) fn entries_open(&self, now: Instant) -> bool {
        self.registration_open(now) || self.reentry_open(now)
    }
}
