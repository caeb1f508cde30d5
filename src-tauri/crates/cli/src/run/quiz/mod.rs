//! The lines of a quiz's round, and the replies to them.

mod entries;
mod op;
mod perform;
mod statistics;
mod view;

pub(super) use entries::{Entry, Preview};
pub(super) use op::Op;
pub(super) use perform::perform;
pub(super) use statistics::{Advice, Statistics};
pub(super) use view::View;
