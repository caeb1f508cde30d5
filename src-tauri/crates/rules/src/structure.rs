//! A blind structure: levels and breaks, in order.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::refusal::ensure;
use crate::{Chips, Refusal, Span, count};

pub(crate) const MAX_PERIODS: u32 = 300;
const MAX_MINUTES: u32 = 24 * 60;
const MAX_BLIND: Chips = Chips(1_000_000_000_000);

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Blinds {
    pub small_blind: Chips,
    pub big_blind: Chips,
    pub ante: Chips,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum AntePayer {
    Everyone,
    BigBlind,
}

/// One row of a structure.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Period {
    Level {
        minutes: u32,
        small_blind: Chips,
        big_blind: Chips,
        #[serde(default)]
        ante: Chips,
    },
    Break {
        minutes: u32,
    },
}

impl Period {
    pub fn minutes(self) -> u32 {
        match self {
            Self::Level { minutes, .. } | Self::Break { minutes } => minutes,
        }
    }

    pub fn length(self) -> Span {
        Span::minutes(self.minutes())
    }

    /// `None` for a break.
    pub fn blinds(self) -> Option<Blinds> {
        match self {
            Self::Level { small_blind, big_blind, ante, .. } => Some(Blinds { small_blind, big_blind, ante }),
            Self::Break { .. } => None,
        }
    }
}

/// A period with its place in the evening.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct ScheduledPeriod {
    /// Breaks have no number.
    pub level: Option<u32>,
    pub starts_after: Span,
    pub period: Period,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Structure(pub Vec<Period>);

impl Structure {
    pub fn schedule(&self) -> impl Iterator<Item = ScheduledPeriod> {
        self.0.iter().scan((0, Span::ZERO), |(levels, elapsed), &period| {
            let level = period.blinds().map(|_| {
                *levels += 1;
                *levels
            });
            let starts_after = *elapsed;
            *elapsed += period.length();
            Some(ScheduledPeriod { level, starts_after, period })
        })
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        ensure((1..=MAX_PERIODS).contains(&count(self.0.len())), Refusal::StructureLength { max: MAX_PERIODS })?;
        let edges = [self.0.first(), self.0.last()];
        ensure(edges.into_iter().flatten().all(|period| period.blinds().is_some()), Refusal::BreakAtEdge)?;
        for (row, ScheduledPeriod { level, period, .. }) in (1..).zip(self.schedule()) {
            ensure(
                (1..=MAX_MINUTES).contains(&period.minutes()),
                Refusal::MinutesOutOfRange { row, max: MAX_MINUTES },
            )?;
            if let (Some(level), Some(Blinds { small_blind, big_blind, ante })) = (level, period.blinds()) {
                let in_range = [small_blind, big_blind, ante].iter().all(|bet| (Chips(0)..=MAX_BLIND).contains(bet));
                ensure(in_range && big_blind > Chips(0), Refusal::BlindsOutOfRange { level, max: MAX_BLIND })?;
                ensure(small_blind <= big_blind, Refusal::SmallBlindAboveBig { level })?;
            }
        }
        Ok(())
    }

    pub(crate) fn get(&self, period: u32) -> Option<Period> {
        self.0.get(period as usize).copied()
    }

    pub(crate) fn is_break(&self, period: u32) -> bool {
        matches!(self.get(period), Some(Period::Break { .. }))
    }

    pub(crate) fn last_period(&self) -> u32 {
        count(self.0.len()).saturating_sub(1)
    }

    /// The number of the level at this row, or of the level before a break.
    pub(crate) fn levels_through(&self, period: u32) -> u32 {
        count(self.0.iter().take(period as usize + 1).filter(|period| period.blinds().is_some()).count())
    }

    /// The row of a level, or of the last level if there are fewer.
    pub(crate) fn period_of_level(&self, level: u32) -> u32 {
        self.schedule().position(|row| row.level == Some(level)).map_or(self.last_period(), count)
    }
}
