//! When a Sit & Go's view changes by itself, and what the room then hears.

use super::{Face, ReelView, SngView};
use crate::clock::FRESH;
use crate::{Countdown, Cue, Instant, Span};

impl SngView {
    pub(crate) fn cue(&self, now: Instant, earlier: &Self) -> Option<Cue> {
        match (self.reel, self.drawn, self.turn) {
            (Some(reel), None, _) => (earlier.reel.is_none() && now - reel.began < FRESH).then_some(Cue::Spin),
            (Some(reel), Some(Face { symbol, .. }), _) if earlier.drawn.is_none() && now - reel.stops < FRESH => {
                Some(symbol.celebration())
            }
            (_, _, Some(turn)) => {
                let was_thinking = earlier.turn.is_some_and(|then| !then.folded && then.left == turn.left);
                (turn.folded && was_thinking && Span::ZERO - turn.left.left(now) < FRESH).then_some(Cue::Timeout)
            }
            _ => None,
        }
    }

    pub(crate) fn boundaries(&self) -> impl Iterator<Item = Instant> {
        let turn_ends = self.turn.and_then(|turn| match turn.left {
            Countdown::Running { until } => Some(until),
            Countdown::Held { .. } => None,
        });
        self.reel.into_iter().flat_map(ReelView::boundaries).chain(self.call_until).chain(turn_ends)
    }
}
