//! Players' ratings, which follow from the results of four-player games.

mod formula;
mod ladder;

pub use formula::{RatingRules, Stakes};
pub use ladder::{GameResult, Rank, Rating, RatingLadder, RatingPoint, RatingScale};

/// One of something for each place.
type Four<T> = [T; 4];
