//! A league: points for each place of each game, and the standings that they add up to.

mod points;
mod rule;
mod standings;

pub use points::{Points, PointsFormula};
pub use rule::PointsRule;
pub use standings::{SeasonScore, SeasonStanding, standings};
