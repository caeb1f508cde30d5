//! What the passing of time calls for: scheduled starts, and noticing a sleep or a crash.
//!
//! Levels and deadlines are computed from the time, so a late tick changes none of them.

use gyoji_rules::Instant;
use gyoji_rules::mtt::MttCommand;
use gyoji_store::GameId;
use serde::{Deserialize, Serialize};

use super::command_options::CommandOptions;
use super::open_game::{Gap, SHORTEST_GAP};
use super::{Games, GamesMut};
use crate::{Failure, Problem};

/// When a game was last watched, in its own time. It is kept with the preferences, and may be lost.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastSeen {
    game: GameId,
    at: Instant,
    /// What the computer's clock said at that moment. It differs from `at` if that clock was changed.
    #[serde(rename = "on_the_wall")]
    computer_time: Instant,
    /// A gap that the director has not yet answered is offered again after a restart.
    gap: Option<Gap>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tick {
    /// A scheduled start that could not be stored, or a deleted file that could not be put back.
    pub failure: Option<Failure>,
    pub any_under_way: bool,
}

impl Games<'_> {
    pub fn last_seen(&self, computer_time: Instant) -> Vec<LastSeen> {
        self.unfinished()
            .map(|snapshot| LastSeen { game: snapshot.row.id, at: snapshot.now, computer_time, gap: snapshot.open.gap })
            .collect()
    }
}

impl GamesMut<'_> {
    pub fn tick(&mut self) -> Tick {
        let lost = self.shared.store_without_edition().put_back_if_deleted().err().map(Failure::from);
        // If it fails, the next tick or the next start tries again.
        self.shared.store_without_edition().finish_scrubbing().ok();
        let failure = self.start_scheduled().or(lost);
        let now = self.shared.now();
        let last_tick = std::mem::replace(&mut self.state.last_tick, now);
        self.list_what_time_has_ended();
        let mut any_under_way = false;
        for id in self.state.known_games.open_ids() {
            let Some(game) = self.state.known_games.open_mut(id) else { continue };
            let (state, now) = (game.record.state(), now + game.ahead);
            any_under_way |= !state.is_over(now) && state.started_at().is_some();
            game.note_absence(last_tick + game.ahead, now);
        }
        Tick { failure, any_under_way }
    }

    /// Takes up from where the last launch left off.
    pub fn resume_from(&mut self, last_seen: &[LastSeen]) {
        let now = self.shared.now();
        for &LastSeen { game, at, computer_time, gap } in last_seen {
            // A quiz's time may have run out meanwhile. It is opened even so, since that time can still be given back.
            self.read().snapshot(game).ok();
            let Some(game) = self.state.known_games.open_mut(game) else { continue };
            game.gap = gap;
            if (at - computer_time).0.abs() >= SHORTEST_GAP.0 {
                // This launch took its time from the computer's clock, so the game keeps the difference that it had.
                game.ahead = at - computer_time;
                game.catch_up_to(game.record.last_at().unwrap_or(at), now);
            }
            if game.record.state().clock_ran_at(at) {
                game.catch_up_to(at, now);
                game.note_absence(at, now + game.ahead);
            }
        }
        self.state.last_tick = now;
    }

    /// The director chooses not to give the gap back.
    pub fn dismiss_gap(&mut self, id: GameId) {
        if let Some(game) = self.state.known_games.open_mut(id) {
            game.gap = None;
        }
    }

    /// A quiz's time limit ends it with no command.
    fn list_what_time_has_ended(&mut self) {
        let is_listed = |id| self.read().get(id).is_ok_and(|game| game.listing.is_some());
        let turned = self
            .read()
            .all_open()
            .filter(|snapshot| snapshot.state.is_over(snapshot.now) != is_listed(snapshot.row.id));
        for id in turned.map(|snapshot| snapshot.row.id).collect::<Vec<_>>() {
            self.list_if_over(id);
            self.shared.raise_edition();
        }
    }

    fn start_scheduled(&mut self) -> Option<Failure> {
        let due: Vec<GameId> = self
            .read()
            .unfinished()
            // An event that awaits its flights has no players of its own to count yet.
            .filter(|it| {
                it.state.mtt().is_ok_and(|mtt| {
                    mtt.starts_by_itself(it.now) || (mtt.is_due_to_start(it.now) && self.read().awaits_flights(it))
                })
            })
            .map(|snapshot| snapshot.row.id)
            .collect();
        let mut failure = None;
        for id in due {
            match self.play(id, MttCommand::StartOnSchedule, CommandOptions::default()) {
                // With someone playing elsewhere the start waits, and the desk shows it as overdue.
                Ok(_) | Err(Failure::Problem(Problem::PlayingElsewhere { .. })) => {}
                Err(Failure::RefusedByGame(_)) if self.state.known_games.flights_of(id).next().is_some() => {}
                Err(other) => failure = Some(other),
            }
        }
        failure
    }
}
