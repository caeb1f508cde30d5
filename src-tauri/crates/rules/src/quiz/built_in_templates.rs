//! The settings that Gyoji ships.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::{Format, Sets, Settings};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum QuizTemplate {
    Standard,
    Short,
    Hard,
    Lenient,
    EndlessChance,
    TimeRace,
    FirstToThree,
    Paper,
}

/// A template that Gyoji ships with: one that has a name of its own, or a format's defaults.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(untagged)]
pub enum QuizPreset {
    Named(QuizTemplate),
    Format(Format),
}

impl QuizTemplate {
    pub const SWEDISH: [Self; 4] = [Self::Standard, Self::Short, Self::Hard, Self::Lenient];
    pub const OTHERS: [Self; 4] = [Self::EndlessChance, Self::TimeRace, Self::FirstToThree, Self::Paper];

    pub fn settings(self) -> Settings {
        let swedish = |win_point, lose_point| Settings { win_point, lose_point, ..Settings::of(Format::Swedish10) };
        let in_sets =
            |sets, places, format| Settings { sets: Some(sets), qualifiers: Some(places), ..Settings::of(format) };
        match self {
            Self::Standard => swedish(10, 10),
            Self::Short => swedish(7, 10),
            Self::Hard => swedish(10, 8),
            Self::Lenient => swedish(10, 15),
            Self::EndlessChance => Settings { miss_leaves_open: true, ..Settings::of(Format::RightWrong) },
            Self::TimeRace => in_sets(Sets::time_race(), 3, Format::Counter),
            Self::FirstToThree => in_sets(Sets::first_to(3), 1, Format::RightWrong),
            Self::Paper => Settings::paper(),
        }
    }
}
