//! What the passing of time calls for: sounds, scheduled starts, and noticing a sleep or a crash.
//!
//! Nothing becomes true because of a pulse. Levels and deadlines follow from the time alone.

use gyoji_rules::poker::{Command, Poker, RoomView};
use gyoji_rules::quiz::Board;
use gyoji_rules::{Cue, Instant, Span};
use gyoji_store::GameId;
use serde::{Deserialize, Serialize};

use crate::games::OpenGame;
use crate::{Club, Failure, GameState, Problem, Terms};

/// The longest wait between two pulses.
const INTERVAL: Span = Span::seconds(1);
/// A shorter silence is a hiccup, not worth the director's attention.
const SHORTEST_GAP: Span = Span::seconds(5);

/// Time that the clock ran while the app was closed or asleep.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Gap {
    since: Instant,
    length: Span,
}

/// When a game was last watched, in its own time. It is kept with the preferences, and may be lost.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastSeen {
    game: GameId,
    at: Instant,
    /// What the computer's clock said at that moment. The two part when that clock is changed.
    on_the_wall: Instant,
    /// One that the director has not yet answered is offered again after a restart.
    gap: Option<Gap>,
}

/// What the room could see at one pulse.
pub(crate) enum Glance {
    Poker(Box<RoomView>),
    Quiz(Box<Board>),
}

impl Glance {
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
pub struct Pulse {
    pub cues: Vec<Cue>,
    /// A scheduled start that could not be stored, or a deleted file that could not be put back.
    pub failure: Option<Failure>,
    pub any_under_way: bool,
    pub next_in: Span,
}

impl Club {
    pub fn pulse(&mut self) -> Pulse {
        let lost = self.store.put_back_if_deleted().err().map(Failure::from);
        // If it fails, the next pulse or the next start tries again.
        self.store.finish_scrubbing().ok();
        let failure = self.start_scheduled().or(lost);
        let now = self.now();
        let last_pulse = std::mem::replace(&mut self.last_pulse, now);
        let mut pulse = Pulse { cues: Vec::new(), failure, any_under_way: false, next_in: INTERVAL };
        self.list_what_time_has_ended();
        for game in self.open.values_mut() {
            let now = now + game.ahead;
            let is_over = game.record.state().is_over(now);
            if is_over && game.last_look.is_none() {
                continue;
            }
            game.note_absence(last_pulse + game.ahead, now);
            let view = match game.record.state() {
                GameState::Poker(poker) => Glance::Poker(poker.room_view(&self.roster, now).into()),
                GameState::Quiz(quiz) => Glance::Quiz(quiz.board(&self.roster, now).into()),
            };
            let cue = game.last_look.as_ref().and_then(|(then, earlier)| view.cue(now, earlier, *then));
            pulse.cues.extend(cue.filter(|cue| !pulse.cues.contains(cue)));
            pulse.any_under_way |= !is_over && game.record.state().started_at().is_some();
            let boundary = view.next_boundary(now);
            pulse.next_in = boundary.map_or(INTERVAL, |at| at - now).min(pulse.next_in);
            game.last_look = (!is_over).then_some((now, view));
        }
        pulse
    }

    pub fn last_seen(&self, on_the_wall: Instant) -> Vec<LastSeen> {
        self.live().map(|look| LastSeen { game: look.row.id, at: look.now, on_the_wall, gap: look.game.gap }).collect()
    }

    /// Takes up from where the last launch left off.
    pub fn resume_from(&mut self, last_seen: &[LastSeen]) {
        let now = self.now();
        for &LastSeen { game, at, on_the_wall, gap } in last_seen {
            // Its time may have ended it meanwhile, and that time can still be given back.
            self.load(game).ok();
            let Some(game) = self.open.get_mut(&game) else { continue };
            game.gap = gap;
            if (at - on_the_wall).0.abs() >= SHORTEST_GAP.0 {
                // This launch took its time from the wall, so the game keeps the difference that it had.
                game.ahead = at - on_the_wall;
                game.catch_up_to(game.record.last_at().unwrap_or(at), now);
            }
            if game.record.state().clock_ran_at(at) {
                game.catch_up_to(at, now);
                game.note_absence(at, now + game.ahead);
            }
        }
        self.last_pulse = now;
    }

    /// The director lets the time that ran stand.
    pub fn dismiss_gap(&mut self, id: GameId) {
        if let Some(game) = self.open.get_mut(&id) {
            game.gap = None;
        }
    }

    /// A quiz's time limit ends it with no command.
    fn list_what_time_has_ended(&mut self) {
        let looks = self.open.keys().filter_map(|&id| self.look_at_open(id).ok());
        let is_listed = |id| self.catalogue.get(&id).is_some_and(|game| game.listing.is_some());
        let turned = looks.filter(|look| look.state.is_over(look.now) != is_listed(look.row.id));
        for id in turned.map(|look| look.row.id).collect::<Vec<_>>() {
            self.list_if_over(id);
            self.note_change();
        }
    }

    fn start_scheduled(&mut self) -> Option<Failure> {
        let due: Vec<GameId> = self
            .live()
            .filter(|look| look.state.poker().and_then(Poker::mtt).is_ok_and(|mtt| mtt.starts_by_itself(look.now)))
            .map(|look| look.row.id)
            .collect();
        let mut failure = None;
        for id in due {
            match self.play(id, &Command::StartOnSchedule, Terms::default()) {
                // With someone playing elsewhere the start waits, and the desk shows it as overdue.
                Ok(_) | Err(Failure::Problem(Problem::PlayingElsewhere { .. })) => {}
                Err(other) => failure = Some(other),
            }
        }
        failure
    }
}

impl OpenGame {
    /// The time that can still be given back.
    pub(crate) fn gap(&self) -> Option<Span> {
        self.standing_gap().map(|gap| gap.length)
    }

    fn standing_gap(&self) -> Option<Gap> {
        self.gap.filter(|gap| self.record.state().clock_untouched_since(gap.since))
    }

    fn note_absence(&mut self, last_seen: Instant, now: Instant) {
        let since = last_seen.max(self.record.last_at().unwrap_or(last_seen));
        let length = now - since;
        if length >= SHORTEST_GAP && self.record.state().clock_ran_at(since) {
            let earlier = self.standing_gap().unwrap_or(Gap { since, length: Span::ZERO });
            self.gap = Some(Gap { length: earlier.length + length, ..earlier });
        }
    }
}
