//! The roulette's timeline. The result is stored before it begins, and every moment of it follows from the time.

use crate::poker::{LANDING, ReelFace, ReelView, Symbol};
use crate::{Instant, Span};

/// How long the reel turns.
pub const SPIN: Span = Span::seconds(8);
const AFTER_SKIP: Span = Span::seconds(2);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Reel {
    began: Instant,
    stops: Instant,
    /// The celebration ends, and the clock starts.
    pub(super) ends: Instant,
}

impl Reel {
    pub(super) fn spun(at: Instant, symbol: Symbol) -> Self {
        let celebration = match symbol {
            Symbol::Copper | Symbol::Gold => 3,
            Symbol::GoldBlock => 4,
            Symbol::Diamond | Symbol::DiamondBlock => 6,
            Symbol::Star => 8,
        };
        Self { began: at, stops: at + SPIN, ends: at + SPIN + Span::seconds(celebration) }
    }

    /// A skip during the spin shows the result for a moment, and one after it starts the clock.
    pub(super) fn skipped(self, at: Instant) -> Self {
        if at < self.stops {
            Self { stops: at, ends: at + AFTER_SKIP, ..self }
        } else {
            Self { ends: self.ends.min(at), ..self }
        }
    }

    pub(super) fn is_turning(self, now: Instant) -> bool {
        now < self.stops
    }

    pub(super) fn view(self, face: ReelFace, now: Instant) -> ReelView {
        let (landing, ends) = ((now >= self.stops - LANDING).then_some(face), (now >= self.stops).then_some(self.ends));
        ReelView { began: self.began, stops: self.stops, landing, ends }
    }
}
