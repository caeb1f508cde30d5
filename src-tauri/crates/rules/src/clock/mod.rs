//! The tournament clock. It stores where and when it was last set, and computes the rest from the time.

mod position;
mod shortened;
mod sound_cues;
mod view;

pub(crate) use position::Position;
pub(crate) use shortened::Shortened;
pub use sound_cues::Cue;
pub(crate) use sound_cues::FRESH;
pub use view::{ClockView, Countdown};

use crate::{Instant, Span, Structure};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Clock {
    /// Where the clock was last set, and when.
    base: Position,
    set_at: Instant,
    /// Time run from `base` in earlier stretches.
    banked: Span,
    running_since: Option<Instant>,
    /// As of when the clock was last set.
    shortened: Option<Shortened>,
}

impl Clock {
    /// Stands at the start of the first level.
    pub(crate) fn new(structure: &Structure, at: Instant) -> Self {
        Self {
            base: Position::start_of(0, structure),
            set_at: at,
            banked: Span::ZERO,
            running_since: None,
            shortened: None,
        }
    }

    pub(crate) fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub(crate) fn set_at(&self) -> Instant {
        self.set_at
    }

    pub(crate) fn position(&self, structure: &Structure, now: Instant) -> Position {
        self.base.after(self.time_run(now), structure)
    }

    /// Where the clock would be had it stood still for `gap`.
    pub(crate) fn position_without(&self, gap: Span, structure: &Structure, now: Instant) -> Position {
        self.base.after((self.time_run(now) - gap).max(Span::ZERO), structure)
    }

    pub(crate) fn run(&mut self, at: Instant) {
        self.running_since.get_or_insert(at);
    }

    pub(crate) fn stop(&mut self, at: Instant) {
        self.banked = self.time_run(at);
        self.running_since = None;
    }

    pub(crate) fn set(&mut self, to: Position, shortened: Option<Shortened>, at: Instant) {
        let running_since = self.running_since.map(|_| at);
        *self = Self { base: to, set_at: at, banked: Span::ZERO, running_since, shortened };
    }

    pub(crate) fn shortened(&self, now: Instant) -> Option<Shortened> {
        self.shortened?.after(self.time_run(now))
    }

    pub(crate) fn countdown(&self, left: Span, now: Instant) -> Countdown {
        if self.is_running() { Countdown::Running { until: now + left } } else { Countdown::Held { left } }
    }

    fn time_run(&self, now: Instant) -> Span {
        self.banked + self.running_since.map_or(Span::ZERO, |since| (now - since).max(Span::ZERO))
    }
}
