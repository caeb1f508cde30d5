//! What the passing of time calls for: sounds, scheduled starts, and noticing a sleep or a crash.
//!
//! Nothing becomes true because of a pulse. Levels and deadlines follow from the time alone.

use gyoji_rules::poker::Command;
use gyoji_rules::{Cue, Instant, Span};
use gyoji_store::GameId;
use serde::{Deserialize, Serialize};

use crate::games::OpenGame;
use crate::{Club, Failure, Problem, Terms};

/// Windows are told at least this often that the core is alive.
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

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pulse {
    pub cues: Vec<Cue>,
    /// A scheduled start that could not be stored.
    pub failure: Option<Failure>,
    pub any_under_way: bool,
    pub next_in: Span,
}

impl Club {
    pub fn pulse(&mut self) -> Pulse {
        let failure = self.start_scheduled();
        let now = self.now();
        let last_pulse = std::mem::replace(&mut self.last_pulse, now);
        let mut pulse = Pulse { cues: Vec::new(), failure, any_under_way: false, next_in: INTERVAL };
        for game in self.open.values_mut() {
            let is_over = game.poker().status().is_over();
            if is_over && game.last_look.is_none() {
                continue;
            }
            let now = now + game.ahead;
            game.note_absence(last_pulse + game.ahead, now);
            let view = game.poker().room_view(&self.roster, now);
            let cue = game.last_look.as_ref().and_then(|(then, earlier)| view.cue(now, earlier, *then));
            pulse.cues.extend(cue.filter(|cue| !pulse.cues.contains(cue)));
            pulse.any_under_way |= !is_over && game.poker().started_at().is_some();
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
            let Some(game) = self.open.get_mut(&game) else { continue };
            game.gap = gap;
            if (at - on_the_wall).0.abs() >= SHORTEST_GAP.0 {
                // This launch took its time from the wall, so the game keeps the difference that it had.
                game.ahead = at - on_the_wall;
                game.catch_up_to(game.record.last_at().unwrap_or(at), now);
            }
            if game.is_running(now) {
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

    fn start_scheduled(&mut self) -> Option<Failure> {
        let due: Vec<GameId> = self
            .live()
            .filter(|look| look.poker.mtt().is_ok_and(|mtt| mtt.starts_by_itself(look.now)))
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
        self.gap.filter(|gap| self.poker().clock_untouched_since(gap.since))
    }

    fn is_running(&self, now: Instant) -> bool {
        self.poker().clock_view(now).is_running()
    }

    fn note_absence(&mut self, last_seen: Instant, now: Instant) {
        let since = last_seen.max(self.record.last_at().unwrap_or(last_seen));
        let length = now - since;
        if length >= SHORTEST_GAP && self.is_running(now) {
            let earlier = self.standing_gap().unwrap_or(Gap { since, length: Span::ZERO });
            self.gap = Some(Gap { length: earlier.length + length, ..earlier });
        }
    }
}
