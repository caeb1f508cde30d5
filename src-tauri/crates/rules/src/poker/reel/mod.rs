//! The reel. A Sit & Go's roulette and a mystery bounty's envelope share its motion and its sound.

mod durations;
mod timeline;

pub use durations::{LANDING, SPIN};
pub(crate) use timeline::Reel;
