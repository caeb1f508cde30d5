//! How long a reel turns.

use crate::Span;

/// From the draw until its result shows.
pub const SPIN: Span = Span::seconds(8);
/// A window learns a roulette's result this long before the stop: just before its symbol comes into view.
pub const LANDING: Span = Span::seconds(3);
