//! The settings that Gyoji ships.

use serde::Serialize;
use specta::Type;

use super::{Format, Settings};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum QuizTemplate {
    Standard,
    Short,
    Hard,
    Lenient,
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
