//! The roulette's timeline. The result is stored before it begins, and every moment of it follows from the time.

use super::{LANDING, SPIN};
use crate::poker::{ReelFace, ReelView, Symbol};
use crate::{Instant, Span};

const AFTER_SKIP: Span = Span::seconds(2);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Reel {
    began: Instant,
    stops: Instant,
    /// The celebration ends, and the clock starts.
    pub(crate) ends: Instant,
}

impl Reel {
    pub(crate) fn spun(at: Instant, symbol: Symbol) -> Self {
        let celebration = match symbol {
            Symbol::Copper | Symbol::Gold => 3,
            Symbol::GoldBlock => 4,
            Symbol::Diamond | Symbol::DiamondBlock => 6,
            Symbol::Star => 8,
        };
        Self { began: at, stops: at + SPIN, ends: at + SPIN + Span::seconds(celebration) }
    }

    /// A skip during the spin shows the result for a moment, and one after it starts the clock.
    pub(crate) fn skipped(self, at: Instant) -> Self {
        if at < self.stops {
            Self { stops: at, ends: at + AFTER_SKIP, ..self }
        } else {
            Self { ends: self.ends.min(at), ..self }
        }
    }

    pub(crate) fn is_turning(self, now: Instant) -> bool {
        now < self.stops
    }

    pub(crate) fn view(self, face: ReelFace, now: Instant) -> ReelView {
        let (landing, ends) = ((now >= self.stops - LANDING).then_some(face), (now >= self.stops).then_some(self.ends));
        ReelView { began: self.began, stops: self.stops, landing, ends }
    }
}
