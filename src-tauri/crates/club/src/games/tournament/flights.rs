//! An event and its flights, which are games of their own. Whatever changes several of them is one transaction.

use std::borrow::Cow;

use gyoji_rules::mtt::{self, EarlierPayments, Festival, Flight, FlightsChange, Mtt, MttCommand, MttRefusal, Settings};
use gyoji_rules::{AnyRecord, Game, Instant, OneOfTheGames, Record};
use gyoji_store::{GameId, GameRow, RosterChange, ShownNames};

use crate::games::commit::Direction;
use crate::games::open_game::OpenGame;
use crate::games::snapshot::GameSnapshot;
use crate::games::{FieldChange, Games, GamesMut};
use crate::{Result, text};

/// What one flight does when its event's settings change.
pub(in crate::games) enum Following {
    /// Its last step followed the change that is now taken back.
    Undo,
    Step(Vec<mtt::Event>),
}

impl<'a> Games<'a> {
    /// The game, and any flights that it has.
    pub fn with_flights(&self, id: GameId) -> Vec<GameId> {
        self.state.known_games.flights_of(id).chain([id]).collect()
    }

    pub(crate) fn event_name(&self, flight: &GameRow) -> Option<String> {
        Some(self.get(flight.flight_of?).ok()?.row.name.clone())
    }

    /// The event that this game is, or is a flight of. `None` for a tournament that has no flights.
    pub fn festival_around(&self, id: GameId) -> Result<Option<Festival<'a>>> {
        self.festival(&self.snapshot(id)?)
    }

    pub(in crate::games) fn festival(&self, snapshot: &GameSnapshot) -> Result<Option<Festival<'a>>> {
        let event = snapshot.row.flight_of.unwrap_or(snapshot.row.id);
        self.has_flights(event).then(|| self.festival_of(event)).transpose()
    }

    /// The tournament as its cash desk counts it, which for an event is with all that its flights have taken so far.
    pub fn books(&self, id: GameId) -> Result<Cow<'a, Mtt>> {
        let snapshot = self.snapshot(id)?;
        let festival = self.festival(&snapshot)?.filter(|_| snapshot.row.flight_of.is_none());
        Ok(festival.map_or(Cow::Borrowed(snapshot.state.mtt()?), |festival| festival.books(snapshot.now)))
    }

    /// How the flights now differ from what their event took from them. `snapshot` is the event's.
    pub(in crate::games) fn change_of_flights(
        &self,
        snapshot: &GameSnapshot,
        festival: &Festival,
    ) -> Option<FieldChange> {
        Some(match festival.change().filter(|_| snapshot.row.flight_of.is_none())? {
            FlightsChange::Reopened { flight } => FieldChange::Reopened { round: flight },
            FlightsChange::Changed { leave, join, cannot_follow } => snapshot.changed_field(leave, join, cannot_follow),
        })
    }

    /// What each flight must do for the event to have these settings.
    pub(in crate::games) fn following(
        &self,
        event: &GameSnapshot,
        new: &Settings,
        earlier_payments: Option<EarlierPayments>,
    ) -> Result<Vec<(GameId, Following)>> {
        let mut steps = Vec::new();
        for id in self.state.known_games.flights_of(event.row.id) {
            let flight = self.snapshot(id)?;
            let (mtt, now) = (flight.state.mtt()?, flight.now);
            let settings = mtt.settings_following(event.state.mtt()?, new);
            if settings == *mtt.settings() || mtt.is_cancelled() {
                continue;
            }
            if flight.follows_event(Direction::Undo)
                && *self.after(&flight, Direction::Undo, now)?.settings() == settings
            {
                steps.push((id, Following::Undo));
            } else {
                let command = MttCommand::FollowEvent { settings: settings.into(), earlier_payments };
                steps.push((id, Following::Step(self.with_context(&flight, now, |it| mtt.decide(&command, it))?)));
            }
        }
        Ok(steps)
    }

    /// The same for an undo or a redo in the event. In a flight, it refuses to take back what the event did there.
    pub(in crate::games) fn following_undo(
        &self,
        snapshot: &GameSnapshot,
        direction: Direction,
        at: Instant,
    ) -> Result<Vec<(GameId, Following)>> {
        if snapshot.follows_event(direction) {
            return Err(MttRefusal::UndoInEvent.into());
        }
        let changes_settings =
            snapshot.step_has(direction, |event| matches!(event, mtt::Event::SettingsChanged { .. }));
        if !changes_settings || !self.has_flights(snapshot.row.id) {
            return Ok(Vec::new());
        }
        let was_mistyped = snapshot.step_has(direction, |it| matches!(it, mtt::Event::FlightPricesCorrected { .. }));
        let answer = if was_mistyped { EarlierPayments::Mistyped } else { EarlierPayments::Made };
        self.following(snapshot, self.after(snapshot, direction, at)?.settings(), Some(answer))
    }

    pub(crate) fn awaits_flights(&self, snapshot: &GameSnapshot) -> bool {
        self.has_flights(snapshot.row.id) && snapshot.state.mtt().is_ok_and(|event| !event.has_taken_flights())
    }

    fn has_flights(&self, id: GameId) -> bool {
        self.state.known_games.flights_of(id).next().is_some()
    }

    /// The tournament as an undo or a redo would leave it. It is replayed from the disk, so this is for rare steps.
    pub(in crate::games) fn after(&self, snapshot: &GameSnapshot, direction: Direction, at: Instant) -> Result<Mtt> {
        let mut trial = self.store().record::<Mtt>(snapshot.row.id)?;
        trial.commit(at, direction.entry(&trial)?);
        Ok(trial.state().clone())
    }

    fn festival_of(&self, event: GameId) -> Result<Festival<'a>> {
        let flights = self.state.known_games.flights_of(event).map(|id| {
            let GameSnapshot { row, open, state, .. } = self.snapshot(id)?;
            Ok(Flight { id: id.0, name: &row.name, revision: open.record.revision(), mtt: state.mtt()? })
        });
        let roster = self.roster;
        Ok(Festival {
            event: self.snapshot(event)?.state.mtt()?,
            flights: flights.collect::<Result<_>>()?,
            ids_of: Box::new(move |player| roster.ids_of(player).collect()),
        })
    }
}

impl GameSnapshot<'_> {
    /// Whether the step that an undo or a redo is about has such an event.
    pub(in crate::games) fn step_has(&self, direction: Direction, is: fn(&mtt::Event) -> bool) -> bool {
        let AnyRecord::Mtt(record) = &self.open.record else { return false };
        let step = if let Direction::Undo = direction { record.undoable() } else { record.redoable() };
        step.is_some_and(|step| record.events(step).iter().any(is))
    }

    fn follows_event(&self, direction: Direction) -> bool {
        self.row.flight_of.is_some() && self.step_has(direction, |event| *event == mtt::Event::FollowedEvent)
    }
}

impl GamesMut<'_> {
    /// It starts with the event's settings. Given a flight, it adds another to the same event.
    pub fn add_flight(&mut self, of: GameId, name: &str) -> Result<GameId> {
        let games = self.read();
        let event = &games.get(games.get(of)?.row.flight_of.unwrap_or(of))?.row;
        let festival = games.festival_of(event.id)?;
        festival.check_new_flight()?;
        let (name, now, settings) = (text::name(name)?, self.shared.now(), festival.event.settings().for_flight());
        let event = event.clone();
        drop(festival);

        let row = self.shared.write(|store| store.create_flight(&event, name, now, &settings))?;
        let (id, mut record) = (row.id, Record::<Mtt>::new(settings));
        record.commit(now, record.entry_for(Mtt::opening_of_flight()));
        self.state.known_games.insert(row, None);
        self.state.known_games.keep_open(id, OpenGame::new(Mtt::any_record(record), ShownNames::new(), now))?;
        Ok(id)
    }

    /// Answers a [`FieldChange`] in an event: `follow` takes its flights again, and otherwise it stays as it is.
    pub(in crate::games) fn review_flights(&mut self, id: GameId, follow: bool, at: Option<Instant>) -> Result<u32> {
        let (games, snapshot) = (self.read(), self.read().snapshot(id)?);
        let (now, festival) = (snapshot.moment(at)?, games.festival_of(id)?);
        let events = games.with_context(&snapshot, now, |context| festival.review(follow, context))?;
        drop(festival);
        self.commit::<Mtt>(id, now, events, RosterChange::default())
    }

    /// Stores the event's own step and its flights' steps, all or none.
    pub(in crate::games) fn commit_with_flights(
        &mut self,
        flights: Vec<(GameId, Following)>,
        own_step: impl FnOnce(&mut Self) -> Result<u32>,
    ) -> Result<u32> {
        if flights.is_empty() {
            return own_step(self);
        }
        let batch = self.shared.store_without_edition().begin_batch()?;
        let followed = flights.into_iter().try_for_each(|(id, following)| {
            let (now, change) = (self.read().snapshot(id)?.now, RosterChange::default());
            match following {
                Following::Undo => self.commit_undo_or_redo(id, now, Direction::Undo, change).map(drop),
                Following::Step(events) => self.commit::<Mtt>(id, now, events, change).map(drop),
            }
        });
        let revision = followed.and_then(|()| own_step(self));
        self.shared.end_batch(batch, revision.clone().map(drop))?;
        revision
    }
}
