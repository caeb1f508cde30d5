//! A written paper's marks.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::TieBreakValue;
use crate::quiz::QuizRefusal;
use crate::quiz::refusal::ensure;
use crate::{PlayerId, Refusal, Setting};

const MAX_SCORE: i32 = 1_000_000;
const MAX_TIE_BREAK: i64 = TieBreakValue::MAX;
/// How many tie-breaks a paper may have after its first.
pub const MORE_TIE_BREAKS: usize = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Mark {
    pub score: i32,
    pub tie_break: Option<TieBreakValue>,
    #[serde(default)]
    pub more_tie_breaks: [Option<TieBreakValue>; MORE_TIE_BREAKS],
}

impl Mark {
    pub fn new(score: i32, tie_break: Option<TieBreakValue>) -> Self {
        Self { score, tie_break, more_tie_breaks: Default::default() }
    }

    /// In order.
    pub fn tie_breaks(self) -> impl Iterator<Item = Option<TieBreakValue>> {
        [self.tie_break].into_iter().chain(self.more_tie_breaks)
    }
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
        let (player, Some(mark)) = (self.player, self.mark) else { return Ok(()) };
        ensure(
            (-MAX_SCORE..=MAX_SCORE).contains(&mark.score),
            QuizRefusal::ScoreOutOfRange { player, max: MAX_SCORE },
        )?;
        let fits = mark.tie_breaks().flatten().all(|it| (-MAX_TIE_BREAK..=MAX_TIE_BREAK).contains(&it.whole_part()));
        ensure(fits, QuizRefusal::TieBreakOutOfRange { player, max: MAX_TIE_BREAK })
    }
}

impl PaperTieBreak {
    pub(super) fn validate(self) -> Result<(), Refusal> {
        let Self::Nearest { to } = self else { return Ok(()) };
        Setting::PaperTieBreak.within(to.whole_part(), -MAX_TIE_BREAK..=MAX_TIE_BREAK)
    }
    /// A lower key is better, and a missing tie-break is worst.
    pub(super) fn distance(self, given: Option<TieBreakValue>) -> i128 {
        given.map(TieBreakValue::units).map_or(i128::MAX, |given| match self {
            Self::Higher => -given,
            Self::Lower => given,
            Self::Nearest { to } => (given - to.units()).abs(),
        })
    }
}
