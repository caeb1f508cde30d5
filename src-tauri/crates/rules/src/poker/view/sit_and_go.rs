//! The part of the views that only a Sit & Go fills in, and the sounds that it calls for.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::clock::FRESH;
use crate::poker::{Finish, LANDING};
use crate::rating::{GameResult, Rating};
use crate::{Countdown, Cue, Instant, Money, Person, Span};

/// What a Sit & Go adds to the room's view.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct SngView {
    pub rated: bool,
    /// When the call for players runs out, while it is out.
    pub call_until: Option<Instant>,
    /// All that the reel can stop on, for the lobby and the reel's other cells.
    pub faces: Vec<ReelFace>,
    pub winnable: Winnable,
    /// During the spin and its celebration.
    pub reel: Option<ReelView>,
    /// `None` until the reel stops.
    pub drawn: Option<ReelFace>,
    /// By seat, and before the start in order of joining.
    pub players: Vec<SngPlayer>,
    pub has_time_bank: bool,
    pub turn: Option<TurnView>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct SngPlayer {
    pub player: Person,
    /// Kept after they are out.
    pub seat: Option<u8>,
    /// The first to join.
    pub is_host: bool,
    pub has_first_button: bool,
    pub away: bool,
    pub bank: Span,
    pub timeouts: u32,
    pub finish: Option<Finish>,
    /// The club fills this in, since it follows from the other games.
    pub rating: Option<Rating>,
}

/// What a Sit & Go adds to its listing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SngListing {
    pub rated: bool,
    pub drawn: Option<ReelFace>,
    pub house_gain: Option<Money>,
    pub result: Option<GameResult>,
}

/// From the most common to the rarest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Symbol {
    Copper,
    Gold,
    GoldBlock,
    Diamond,
    DiamondBlock,
    Star,
}

impl Symbol {
    pub const ALL: [Self; 6] =
        [Self::Copper, Self::Gold, Self::GoldBlock, Self::Diamond, Self::DiamondBlock, Self::Star];

    /// How a stop on this symbol is celebrated, in sound and on the projector.
    pub fn celebration(self) -> Cue {
        match self {
            Self::Copper | Self::Gold => Cue::Prize,
            Self::GoldBlock | Self::Diamond => Cue::BigPrize,
            Self::DiamondBlock | Self::Star => Cue::Jackpot,
        }
    }
}

/// What can be won, as the projector shows it before the reel stops.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Winnable {
    pub least_pool: Money,
    pub most_pool: Money,
    /// Each symbol that can come up, the rarest last.
    pub symbols: Vec<SymbolWorth>,
}

/// The lowest and the highest multiplier that a symbol stands for, in hundredths.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct SymbolWorth {
    pub symbol: Symbol,
    pub least: u32,
    pub most: u32,
}

/// What the reel can stop on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ReelFace {
    pub multiplier: u32,
    pub symbol: Symbol,
}

/// Base time runs first: the bank drains once `left` is down to it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct TurnView {
    pub seat: u8,
    pub base: Span,
    pub bank: Span,
    pub left: Countdown,
    pub folded: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct ReelView {
    pub began: Instant,
    /// Earlier than usual if it was skipped.
    pub stops: Instant,
    /// `None` until the reel needs it.
    pub landing: Option<ReelFace>,
    /// `None` until the stop, since a rarer result is celebrated for longer.
    pub ends: Option<Instant>,
}

impl ReelView {
    fn boundaries(self) -> impl Iterator<Item = Instant> {
        [self.stops - LANDING, self.stops].into_iter().chain(self.ends)
    }
}

impl SngView {
    /// Leaves out the result that a projector is told early, to draw the reel landing on it.
    pub fn hide_landing(&mut self) {
        self.reel.iter_mut().for_each(|reel| reel.landing = self.drawn);
    }
    pub(super) fn cue(&self, now: Instant, earlier: &Self) -> Option<Cue> {
        match (self.reel, self.drawn, self.turn) {
            (Some(reel), None, _) => (earlier.reel.is_none() && now - reel.began < FRESH).then_some(Cue::Spin),
            (Some(reel), Some(ReelFace { symbol, .. }), _) if earlier.drawn.is_none() && now - reel.stops < FRESH => {
                Some(symbol.celebration())
            }
            (_, _, Some(turn)) => {
                let was_thinking = earlier.turn.is_some_and(|then| !then.folded && then.left == turn.left);
                (turn.folded && was_thinking && Span::ZERO - turn.left.left(now) < FRESH).then_some(Cue::Timeout)
            }
            _ => None,
        }
    }

    pub(super) fn boundaries(&self) -> impl Iterator<Item = Instant> {
        let turn_ends = self.turn.and_then(|turn| match turn.left {
            Countdown::Running { until } => Some(until),
            Countdown::Held { .. } => None,
        });
        self.reel.into_iter().flat_map(ReelView::boundaries).chain(self.call_until).chain(turn_ends)
    }
}
