//! The events of one command as they build up, and what follows from them: moves, and the finish.

use std::borrow::Cow;
use std::collections::HashSet;

use super::Context;
use crate::mtt::seating::{Draw, Seating};
use crate::mtt::{Event, Move, Mtt, Satellite, Settings};
use crate::{Instant, PlayerId, Replay};

pub(super) struct PendingEvents<'a, 'c> {
    /// The state before the command.
    pub(super) mtt: &'a Mtt,
    pub(super) now: Instant,
    pub(super) settings: Cow<'a, Settings>,
    /// With the events so far applied. It is copied on the first change; nothing that grows with the record is.
    pub(super) seating: Cow<'a, Seating>,
    pub(super) context: Context<'c>,
    events: Vec<Event>,
}

impl<'a, 'c> PendingEvents<'a, 'c> {
    pub(super) fn new(mtt: &'a Mtt, context: Context<'c>) -> Self {
        let seating = Cow::Borrowed(&mtt.seating);
        Self { mtt, now: context.now, settings: Cow::Borrowed(&mtt.settings), seating, context, events: Vec::new() }
    }

    pub(super) fn emit(&mut self, event: Event) {
        self.events.push(event);
    }

    pub(super) fn reseat(&mut self, event: Event) {
        self.seating.to_mut().apply(&event);
        self.emit(event);
    }

    /// The whole state with the events so far. It is a full copy, for the rare commands that need one.
    pub(super) fn so_far(&self) -> Mtt {
        let mut mtt = self.mtt.clone();
        mtt.apply(&self.events, self.now);
        mtt
    }

    pub(super) fn draw<T>(&mut self, draw: impl FnOnce(&mut Draw, &Seating) -> T) -> T {
        let Context { rng, tables_elsewhere, .. } = &mut self.context;
        let is_flight = self.mtt.is_flight();
        draw(&mut Draw { settings: &self.settings, tables_elsewhere, is_flight, rng: *rng }, &self.seating)
    }

    pub(super) fn seat_newcomer(&mut self, player: PlayerId) {
        let seat = self.draw(|draw, seating| draw.newcomer(seating));
        self.reseat(Event::Seated { player, seat });
    }

    /// A newcomer takes a seat, or waits behind those who already are.
    pub(super) fn admit(&mut self, player: PlayerId) {
        if self.seating.waiting().is_empty() && self.has_seat_free() {
            self.seat_newcomer(player);
        } else {
            self.reseat(Event::Waiting { players: vec![player] });
        }
    }

    /// Follows any change to who is in or what they play for: alternates, moves, and the result if it decides one.
    pub(super) fn settle_field(&mut self) {
        self.seat_alternates();
        if self.mtt.days.bagging.is_some() {
            self.unbag_if_field_changed();
        }
        self.stop_clock_if_day_is_over();
        let decided = self.may_be_over().then(|| self.so_far()).filter(Mtt::is_decided);
        match decided {
            // A game can end with several players left, and then no moves are planned.
            Some(mtt) => {
                self.withdraw_moves();
                self.emit(Event::Finished { outcome: mtt.derive_outcome() });
            }
            None => {
                self.rebalance();
                self.events.extend(self.mtt.outcome.is_some().then_some(Event::Reopened));
            }
        }
    }

    /// Someone has bought back into a tournament that had ended, so the clock that the end stopped runs on.
    pub(super) fn play_on_if_reopened(&mut self) {
        if self.mtt.ran_until_the_finish && self.events.contains(&Event::Reopened) {
            self.emit(Event::Resumed);
        }
    }

    /// The state is copied only if the game may have ended, since a copy is costly.
    fn may_be_over(&self) -> bool {
        let any = |is: fn(&Event) -> bool| self.events.iter().any(is);
        let may_pay_more_seats = any(|event| {
            use Event::*;
            matches!(
                event,
                Registered { .. } | ReEntered { .. } | Bought { .. } | PayingSet { .. } | SettingsChanged { .. }
            )
            // Voiding a free entry saves its deduction.
            || matches!(event, Unregistered { .. } | EntryVoided { .. })
        });
        let most_survivors = match self.settings.satellite {
            None => 1,
            Some(Satellite::Seats { seats }) => seats,
            Some(Satellite::Value { .. }) if may_pay_more_seats => u32::MAX,
            Some(Satellite::Value { .. }) => self.mtt.survivors(),
        };
        self.seating.in_play() <= most_survivors
            || self.mtt.deal.is_some()
            || any(|it| matches!(it, Event::DealMade { .. }))
    }

    fn seat_alternates(&mut self) {
        while let Some(&player) = self.seating.waiting().first().filter(|_| self.has_seat_free()) {
            self.seat_newcomer(player);
        }
    }

    fn has_seat_free(&self) -> bool {
        self.seating.len() < self.seating.capacity(&self.settings)
    }

    /// A move can free seats too, since a table that has broken has none closed.
    pub(super) fn rebalance(&mut self) {
        self.seat_alternates();
        self.plan_moves();
        while !self.seating.waiting().is_empty() && self.has_seat_free() {
            self.seat_alternates();
            self.plan_moves();
        }
    }

    fn plan_moves(&mut self) {
        if self.seating.is_put_off() && !self.may_stay_put_off() {
            self.reseat(Event::PutOffEnded);
        }
        if self.mtt.are_tables_empty() {
            return;
        }
        self.redraw_if_due();
        if !self.settings.balances() {
            return self.withdraw_moves();
        }
        let moves = self.draw(|draw, seating| draw.moves(seating));
        let pending: HashSet<&Move> = self.seating.pending().iter().collect();
        let movers: HashSet<PlayerId> = moves.iter().map(|planned| planned.player).collect();
        let announced: Vec<Move> = moves.into_iter().filter(|planned| !pending.contains(planned)).collect();
        let told = self.seating.pending().iter().map(|pending| pending.player);
        let withdrawn: Vec<PlayerId> = told.filter(|player| !movers.contains(player)).collect();
        if !announced.is_empty() || !withdrawn.is_empty() {
            self.reseat(Event::MovesPlanned { withdrawn, announced });
        }
    }

    fn may_stay_put_off(&self) -> bool {
        let changes_entries =
            |event: &Event| matches!(event, Event::RegistrationSet { .. } | Event::SettingsChanged { .. });
        let entries_open = if self.events.iter().any(changes_entries) {
            self.so_far().entries_open(self.now)
        } else {
            self.mtt.entries_open(self.now)
        };
        entries_open && self.settings.tables_for(self.seating.len()) < self.seating.occupied_tables()
    }

    pub(super) fn into_events(mut self) -> Vec<Event> {
        let drew = |event: &Event| {
            use Event::*;
            matches!(
                event,
                SeatsDrawn { .. } | Seated { .. } | MovesPlanned { .. } | Redrawn { .. } | RoundDrawn { .. }
            ) || matches!(event, LastHandsDrawn { .. } | EnvelopeOpened { is_drawn: true, .. })
        };
        if self.context.seeded && !self.mtt.seeded && self.events.iter().any(drew) {
            self.emit(Event::DrawnFromSeed);
        }
        self.events
    }
}
