//! Settings by name, for saying which one is out of range or has changed.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use specta::Type;

use crate::count;
use crate::refusal::{Refusal, ensure};

/// Of a deduction, a side prize, or a kind of entry or add-on.
pub(crate) const MAX_NAME_CHARS: u32 = 40;

/// A setting, by the name that scripts give it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Setting {
    BuyIn,
    Currency,
    StartingChips,
    MinPlayers,
    MaxPlayers,
    TableSize,
    FinalTableSize,
    FirstTable,
    LateRegistrationLevel,
    MaxReentries,
    ReentryLevel,
    Start,
    StartAtPlayers,
    Structure,
    AntePayer,
    Payouts,
    RoundingUnit,
    Rounding,
    Fee,
    Guarantee,
    Bounty,
    Rebuy,
    AddOn,
    ReentryPrice,
    CollectLater,
    Awards,
    Satellite,
    MaxTables,
    ChipSet,
    ClockOnly,
    CountKnockouts,
    Deductions,
    AddedMoney,
    EntryKinds,
    AddOnKinds,
    FixedPrizes,
    SidePrizes,
    DayEnds,
    BestStackForward,
    Balancing,
    RedrawAtTables,
    Shootout,
    ThroughEachTable,
    SeededBracket,
    MysteryBounty,
    Amount,
    Place,

    Players,
    Price,
    Chips,
    Limit,
    ThroughLevel,
    PaidShare,
    FirstShare,
    MinCash,
    SatelliteSeats,
    SeatValue,
    ExtraEntries,
    MinutesAvailable,
    BreakEvery,
    BreakMinutes,

    MinBuyIn,
    MinMultiplier,
    Multipliers,
    Multiplier,
    Weight,
    StackBigBlinds,
    ExpectedMinutes,
    Symbols,
    ChipScale,
    CallSeconds,
    TimeBank,
    Rated,
    RatedFrom,
    Rating,
    RatingScale,
    RatingK,
    RatingReferenceMinutes,
    RatingExponent,
    RatingSecondMinimum,
    RatingProtectedUpTo,
    StartingRating,
    RatingCap,

    Format,
    WinPoint,
    LosePoint,
    DoubleEndsStreak,
    MissLeavesOpen,
    OutRanksLast,
    Qualifiers,
    QuestionLimit,
    TimeLimitMinutes,
    ShowQuestions,
    ShareQuestions,
    AdviceAccuracy,
    PaperTieBreak,
    Groups,
    MoreTieBreaks,
    PauseOnWin,
    TeamSize,
    Team,
    Rule,
    RuleStart,
    RuleFloor,
    RuleCorrect,
    RuleCorrectRivals,
    RuleStreakBonus,
    RuleMissBy,
    RuleMissRivals,
    RuleCrosses,
    RuleSitsOut,
    RuleThrough,
    RuleOthersCorrect,
    RuleOthersWrong,
    RuleSoleBonus,
    RuleLegs,
    LegQuota,
    LegDrops,
    Sets,
    SetsToWin,
    SetQualify,
    SetLeave,
    StartingCrosses,
    ChosenNumber,
    Course,
}

impl Setting {
    pub(crate) fn within<T: Into<i64> + Copy>(self, value: T, range: RangeInclusive<T>) -> Result<(), Refusal> {
        let (min, max) = ((*range.start()).into(), (*range.end()).into());
        ensure((min..=max).contains(&value.into()), Refusal::SettingOutOfRange { setting: self, min, max })
    }

    /// For a setting that is a list.
    pub(crate) fn check_length(self, rows: u32, max: u32) -> Result<(), Refusal> {
        ensure(rows <= max, Refusal::TooManyRows { setting: self, max })
    }

    /// For a list whose rows each have a name.
    pub(crate) fn check_names<'a>(
        self,
        mut names: impl ExactSizeIterator<Item = &'a str>,
        max: u32,
    ) -> Result<(), Refusal> {
        self.check_length(count(names.len()), max)?;
        let fits = |name: &str| {
            !name.trim().is_empty() && !name.contains(char::is_control) && count(name.chars().count()) <= MAX_NAME_CHARS
        };
        ensure(names.all(fits), Refusal::RowNeedsName { setting: self, max: MAX_NAME_CHARS })
    }
}

/// A figure with decimals, to be held against whole limits that begin at 0 or 1. It rounds away from the range.
pub(crate) fn in_wholes(figure: u32, one: u32) -> u32 {
    if figure < one { 0 } else { figure.div_ceil(one) }
}

/// The fields in which two settings of one game differ. A field is known by the [`Setting`] of its name.
pub(crate) fn changed<S: Serialize>(new: &S, old: &S) -> Vec<Setting> {
    let (Value::Object(new), old) = (json!(new), json!(old)) else { return Vec::new() };
    let differing = new.into_iter().filter(|(field, value)| old[field] != *value);
    let mut changed: Vec<_> = differing.filter_map(|(field, _)| Setting::deserialize(json!(field)).ok()).collect();
    changed.sort_unstable();
    changed
}
