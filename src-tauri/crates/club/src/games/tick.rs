//! What the passing of time calls for: sounds, scheduled starts, and noticing a sleep or a crash.
//!
//! Levels and deadlines are computed from the time, so a late tick changes none of them.

use gyoji_rules::poker::{Command, Poker};
use gyoji_rules::{Cue, Instant, Span};
use gyoji_store::GameId;
use serde::{Deserialize, Serialize};

use super::open_game::{Gap, PublicView, SHORTEST_GAP};
use super::play::CommandOptions;
use super::played::GameState;
use super::{Games, GamesMut};
use crate::{Failure, Problem};

/// The longest wait between two ticks.
const INTERVAL: Span = Span::seconds(1);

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

impl PublicView {
    fn cue(&self, now: Instant, earlier: &Self, then: Instant) -> Option<Cue> {
        match (self, earlier) {
            (Self::Poker(view), Self::Poker(earlier)) => view.cue(now, earlier, then),
            (Self::Quiz(board), Self::Quiz(earlier)) => board.cue(now, earlier),
            _ => None,
        }
    }

    fn next_boundary(&self, now: Instant) -> Option<Instant> {
        match self {
            Self::Poker(view) => view.next_boundary(now),
            Self::Quiz(board) => board.next_boundary(),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tick {
    pub cues: Vec<Cue>,
    /// A scheduled start that could not be stored, or a deleted file that could not be put back.
    pub failure: Option<Failure>,
    pub any_under_way: bool,
    pub next_in: Span,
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
        let mut tick = Tick { cues: Vec::new(), failure, any_under_way: false, next_in: INTERVAL };
        self.list_what_time_has_ended();
        for id in self.state.catalogue.open_ids() {
            let Some(game) = self.state.catalogue.open_mut(id) else { continue };
            let now = now + game.ahead;
            let is_over = game.record.state().is_over(now);
            if is_over && game.last_view.is_none() {
                continue;
            }
            game.note_absence(last_tick + game.ahead, now);
            let view = match game.record.state() {
                GameState::Poker(poker) => PublicView::Poker(poker.room_view(self.roster, now).into()),
                GameState::Quiz(quiz) => PublicView::Quiz(quiz.board(self.roster, now).into()),
            };
            let cue = game.last_view.as_ref().and_then(|(then, earlier)| view.cue(now, earlier, *then));
            tick.cues.extend(cue.filter(|cue| !tick.cues.contains(cue)));
            tick.any_under_way |= !is_over && game.record.state().started_at().is_some();
            let boundary = view.next_boundary(now);
            tick.next_in = boundary.map_or(INTERVAL, |at| at - now).min(tick.next_in);
            game.last_view = (!is_over).then_some((now, view));
        }
        tick
    }

    /// Takes up from where the last launch left off.
    pub fn resume_from(&mut self, last_seen: &[LastSeen]) {
        let now = self.shared.now();
        for &LastSeen { game, at, computer_time, gap } in last_seen {
            // A quiz's time may have run out meanwhile. It is opened even so, since that time can still be given back.
            self.read().snapshot(game).ok();
            let Some(game) = self.state.catalogue.open_mut(game) else { continue };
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
        if let Some(game) = self.state.catalogue.open_mut(id) {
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
            .filter(|snapshot| {
                snapshot.state.poker().and_then(Poker::mtt).is_ok_and(|mtt| mtt.starts_by_itself(snapshot.now))
            })
            .map(|snapshot| snapshot.row.id)
            .collect();
        let mut failure = None;
        for id in due {
            match self.play(id, &Command::StartOnSchedule, CommandOptions::default()) {
                // With someone playing elsewhere the start waits, and the desk shows it as overdue.
                Ok(_) | Err(Failure::Problem(Problem::PlayingElsewhere { .. })) => {}
                Err(other) => failure = Some(other),
            }
        }
        failure
    }
}
