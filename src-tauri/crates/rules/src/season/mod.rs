//! A league: points for each place of each game, and the standings that they add up to.

mod formula;
mod night;
mod points;
mod rule;
mod standings;

use serde::{Deserialize, Serialize};
use specta::Type;

pub use formula::{FormulaPreset, NoValue};
pub use night::{NightFacts, PlayerFacts, SampleNight, SeasonNight, Weight};
pub use points::{Points, PointsFormula};
pub use rule::PointsRule;
pub use standings::{Adjusted, SeasonScore, SeasonStanding, Table, standings};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Type)]
pub struct SeasonId(pub u32);
