//! A written paper's marks.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::TieBreakValue;
use crate::PlayerId;
use crate::quiz::QuizRefusal;
use crate::quiz::refusal::ensure;

const MAX_SCORE: i32 = 1_000_000;
pub(super) const MAX_TIE_BREAK: i64 = TieBreakValue::MAX;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Mark {
    pub score: i32,
    pub tie_break: Option<TieBreakValue>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Marked {
    pub player: PlayerId,
    /// Without one, a player ranks last and does not qualify.
    pub mark: Option<Mark>,
}

/// Which tie-break is better between equal scores.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum PaperTieBreak {
    Higher,
    Lower,
    /// Everyone estimates a number.
    Nearest {
        to: TieBreakValue,
    },
}

impl Marked {
    pub(super) fn validate(&self) -> Result<(), QuizRefusal> {
        let (player, Some(Mark { score, tie_break })) = (self.player, self.mark) else { return Ok(()) };
        ensure((-MAX_SCORE..=MAX_SCORE).contains(&score), QuizRefusal::ScoreOutOfRange { player, max: MAX_SCORE })?;
        let fits = tie_break.is_none_or(|it| (-MAX_TIE_BREAK..=MAX_TIE_BREAK).contains(&it.whole_part()));
        ensure(fits, QuizRefusal::TieBreakOutOfRange { player, max: MAX_TIE_BREAK })
    }
}

impl PaperTieBreak {
    /// A lower key is better, and a missing tie-break is worst.
    pub(super) fn distance(self, given: Option<TieBreakValue>) -> i128 {
        given.map(TieBreakValue::units).map_or(i128::MAX, |given| match self {
            Self::Higher => -given,
            Self::Lower => given,
            Self::Nearest { to } => (given - to.units()).abs(),
        })
    }
}
