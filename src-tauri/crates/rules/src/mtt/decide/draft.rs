//! The events of one command as they build up, and what follows from them: moves, and the finish.

use std::borrow::Cow;
use std::collections::HashSet;

use super::Context;
use crate::mtt::seating::{Draw, Seating};
use crate::mtt::{Event, Move, Mtt, Settings};
use crate::{Game, Instant, PlayerId};

pub(super) struct Draft<'a, 'c> {
    /// The state before the command.
    pub(super) mtt: &'a Mtt,
    pub(super) now: Instant,
    pub(super) settings: &'a Settings,
    /// With the events so far applied. It is copied on the first change; nothing that grows with the record is.
    pub(super) seating: Cow<'a, Seating>,
    pub(super) context: Context<'c>,
    events: Vec<Event>,
}

impl<'a, 'c> Draft<'a, 'c> {
    pub(super) fn new(mtt: &'a Mtt, context: Context<'c>) -> Self {
        let seating = Cow::Borrowed(&mtt.seating);
        Self { mtt, now: context.now, settings: &mtt.settings, seating, context, events: Vec::new() }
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
        draw(&mut Draw { settings: self.settings, tables_elsewhere, rng: *rng }, &self.seating)
    }

    pub(super) fn seat_newcomer(&mut self, player: PlayerId) {
        let seat = self.draw(|draw, seating| draw.newcomer(seating));
        self.reseat(Event::Seated { player, seat });
    }

    /// Follows any change to who is in: the moves that it calls for, and the result if it decides one.
    pub(super) fn settle_field(&mut self) {
        self.rebalance();
        if self.mtt.clock.is_some() && self.seating.len() <= 1 {
            let outcome = self.so_far().derive_outcome();
            self.emit(Event::Finished { outcome });
        } else if self.mtt.outcome.is_some() {
            self.emit(Event::Reopened);
        }
    }

    pub(super) fn rebalance(&mut self) {
        if self.seating.is_put_off() && !self.may_stay_put_off() {
            self.reseat(Event::PutOffEnded);
        }
        let moves = self.draw(|draw, seating| draw.moves(seating, seating.is_put_off()));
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
            matches!(event, Event::SeatsDrawn { .. } | Event::Seated { .. } | Event::MovesPlanned { .. })
        };
        if self.context.seeded && !self.mtt.seeded && self.events.iter().any(drew) {
            self.emit(Event::DrawnFromSeed);
        }
        self.events
    }
}
