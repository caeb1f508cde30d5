//! The time that a round has used: an anchor and an offset, like the poker clock's.

use crate::{Instant, Span};

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub(super) struct Timer {
    /// Negative once more time was added than had run.
    banked: Span,
    running_since: Option<Instant>,
    set_at: Option<Instant>,
}

impl Timer {
    pub(super) fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub(super) fn is_untouched_since(&self, since: Instant) -> bool {
        self.set_at.is_none_or(|at| at <= since)
    }

    pub(super) fn used(&self, now: Instant) -> Span {
        self.banked + self.running_since.map_or(Span::ZERO, |since| (now - since).max(Span::ZERO))
    }

    pub(super) fn run(&mut self, at: Instant) {
        self.running_since.get_or_insert(at);
    }

    pub(super) fn stop(&mut self, at: Instant) {
        (self.banked, self.running_since) = (self.used(at), None);
    }

    pub(super) fn set(&mut self, used: Span, at: Instant) {
        *self = Self { banked: used, running_since: self.running_since.map(|_| at), set_at: Some(at) };
    }
}
