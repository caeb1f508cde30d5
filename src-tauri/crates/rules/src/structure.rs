//! A blind structure: levels and breaks, in order.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::refusal::ensure;
use crate::{Chips, Refusal, Setting, Span, count};

pub(crate) const MAX_PERIODS: u32 = 300;
const MAX_MINUTES: u32 = 24 * 60;
const MAX_BLIND: Chips = Chips(1_000_000_000_000);

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Blinds {
    pub small_blind: Chips,
    pub big_blind: Chips,
    pub ante: Chips,
    pub limits: Option<Limits>,
    /// What the lowest card must bet in a stud game, which has no blinds.
    pub bring_in: Option<Chips>,
}

/// The two sizes of bet in a limit game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Limits {
    pub small_bet: Chips,
    pub big_bet: Chips,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum AntePayer {
    Everyone,
    BigBlind,
}

/// One row of a structure.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Period {
    Level {
        minutes: u32,
        small_blind: Chips,
        big_blind: Chips,
        #[serde(default)]
        ante: Chips,
        #[serde(default)]
        limits: Option<Limits>,
        #[serde(default)]
        bring_in: Option<Chips>,
        #[serde(default)]
        game: Option<String>,
    },
    Break {
        minutes: u32,
        #[serde(default)]
        name: Option<String>,
    },
}

impl Blinds {
    pub const fn new(small_blind: Chips, big_blind: Chips, ante: Chips) -> Self {
        Self { small_blind, big_blind, ante, limits: None, bring_in: None }
    }

    /// What stacks are measured in: the big blind, or in a game without one the small bet. It is at least one chip.
    pub fn unit(self) -> Chips {
        let without_blinds = self.limits.map(|limits| limits.small_bet).or(self.bring_in).unwrap_or_default();
        if self.big_blind > Chips(0) { self.big_blind } else { without_blinds.max(Chips(1)) }
    }

    /// Every amount that the chips on the table must be able to make.
    pub(crate) fn bets(self) -> impl Iterator<Item = Chips> {
        let limits = self.limits.into_iter().flat_map(|limits| [limits.small_bet, limits.big_bet]);
        [self.small_blind, self.big_blind, self.ante].into_iter().chain(limits).chain(self.bring_in)
    }

    pub(crate) fn map(self, change: impl Fn(Chips) -> Chips) -> Self {
        Self {
            limits: self.limits.map(|it| Limits { small_bet: change(it.small_bet), big_bet: change(it.big_bet) }),
            bring_in: self.bring_in.map(&change),
            ..Self::new(change(self.small_blind), change(self.big_blind), change(self.ante))
        }
    }

    fn validate(self, level: u32) -> Result<(), Refusal> {
        let in_range = self.bets().all(|bet| (Chips(0)..=MAX_BLIND).contains(&bet));
        let forces_a_bet = self.big_blind > Chips(0) || self.bring_in > Some(Chips(0));
        ensure(in_range && forces_a_bet, Refusal::BlindsOutOfRange { level, max: MAX_BLIND })?;
        ensure(self.small_blind <= self.big_blind, Refusal::SmallBlindAboveBig { level })?;
        let rises = |limits: Limits| (Chips(1)..=limits.big_bet).contains(&limits.small_bet);
        ensure(self.limits.is_none_or(rises), Refusal::LimitsOutOfOrder { level })
    }
}

impl Period {
    pub const fn level(minutes: u32, Blinds { small_blind, big_blind, ante, limits, bring_in }: Blinds) -> Self {
        Self::Level { minutes, small_blind, big_blind, ante, limits, bring_in, game: None }
    }

    pub const fn rest(minutes: u32) -> Self {
        Self::Break { minutes, name: None }
    }

    pub fn minutes(&self) -> u32 {
        match *self {
            Self::Level { minutes, .. } | Self::Break { minutes, .. } => minutes,
        }
    }

    pub fn length(&self) -> Span {
        Span::minutes(self.minutes())
    }

    /// `None` for a break.
    pub fn blinds(&self) -> Option<Blinds> {
        match *self {
            Self::Level { small_blind, big_blind, ante, limits, bring_in, .. } => {
                Some(Blinds { small_blind, big_blind, ante, limits, bring_in })
            }
            Self::Break { .. } => None,
        }
    }

    /// A level's game, or a break's name.
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Level { game: name, .. } | Self::Break { name, .. } => name.as_deref(),
        }
    }

    /// The same level with other bets. A break stays as it is.
    pub(crate) fn with_bets(&self, change: impl Fn(Chips) -> Chips) -> Self {
        let Some(Blinds { small_blind, big_blind, ante, limits, bring_in }) = self.blinds().map(|it| it.map(change))
        else {
            return self.clone();
        };
        let (minutes, game) = (self.minutes(), self.name().map(str::to_owned));
        Self::Level { minutes, small_blind, big_blind, ante, limits, bring_in, game }
    }
}

/// A period with its place in the evening.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct ScheduledPeriod {
    /// Breaks have no number.
    pub level: Option<u32>,
    pub starts_after: Span,
    pub period: Period,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Structure(pub Vec<Period>);

/// The names that a structure gives to what is on and what comes next.
#[derive(Debug, Default, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Titles {
    /// This level's game, or this break's name.
    pub now: Option<String>,
    /// The next level's game, unless it is the same.
    pub next_game: Option<String>,
    pub next_break: Option<String>,
}

impl Structure {
    pub(crate) fn titles(&self, period: u32) -> Titles {
        let now = self.get(period).and_then(Period::name);
        let next =
            |is_level| self.0.iter().skip(period as usize + 1).find(|it| it.blinds().is_some() == is_level)?.name();
        let [now, next_game, next_break] = [now, next(true).filter(|&it| Some(it) != now), next(false)];
        Titles {
            now: now.map(Into::into),
            next_game: next_game.map(Into::into),
            next_break: next_break.map(Into::into),
        }
    }
    pub fn schedule(&self) -> impl Iterator<Item = ScheduledPeriod> {
        self.0.iter().scan((0, Span::ZERO), |(levels, elapsed), period| {
            let level = period.blinds().map(|_| {
                *levels += 1;
                *levels
            });
            let starts_after = *elapsed;
            *elapsed += period.length();
            Some(ScheduledPeriod { level, starts_after, period: period.clone() })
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
            level.zip(period.blinds()).map_or(Ok(()), |(level, blinds)| blinds.validate(level))?;
            Setting::Structure.check_names(period.name().into_iter(), 1)?;
        }
        Ok(())
    }

    /// The levels whose stakes are lower than in the last level of the same game, which is most often a slip.
    pub fn falling_levels(&self) -> Vec<u32> {
        let mut highest = std::collections::HashMap::new();
        let levels = self.0.iter().filter_map(|period| Some((period.name(), period.blinds()?)));
        let falls = (1..).zip(levels).filter(|&(_, (game, blinds))| {
            let earlier: Option<Blinds> = highest.insert((game, blinds.bring_in.is_some()), blinds);
            earlier.is_some_and(|it| blinds.unit() < it.unit() || blinds.small_blind < it.small_blind)
        });
        falls.map(|(level, _)| level).collect()
    }

    pub(crate) fn get(&self, period: u32) -> Option<&Period> {
        self.0.get(period as usize)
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
