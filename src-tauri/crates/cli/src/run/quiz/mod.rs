//! The replies to the lines of a quiz round.

mod entries;
mod statistics;
mod view;

pub(super) use entries::{Entry, Preview, entries};
pub(super) use statistics::{Advice, Statistics, advice, by_tier};
pub(super) use view::View;
