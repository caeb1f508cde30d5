//! The settings that Gyoji ships.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::{Format, Settings};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum QuizTemplate {
    Standard,
    Short,
    Hard,
    Lenient,
}

/// A template that Gyoji ships with: one of Swedish10's, or another format's defaults.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(untagged)]
pub enum QuizPreset {
    Swedish10(QuizTemplate),
    Format(Format),
}

impl QuizTemplate {
    pub const ALL: [Self; 4] = [Self::Standard, Self::Short, Self::Hard, Self::Lenient];

    pub fn settings(self) -> Settings {
        let (win_point, lose_point) = match self {
            Self::Standard => (10, 10),
            Self::Short => (7, 10),
            Self::Hard => (10, 8),
            Self::Lenient => (10, 15),
        };
        Settings { win_point, lose_point, ..Settings::of(Format::Swedish10) }
    }
}
