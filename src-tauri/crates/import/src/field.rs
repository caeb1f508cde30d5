//! What a column can hold.

use serde::{Deserialize, Serialize};
use specta::Type;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum ListField {
    Name,
    GivenName,
    /// The part between the given and the family name, such as a Dutch "van der".
    MiddleName,
    FamilyName,
    Reading,
    Affiliation,
    Note,
    Tags,
    Number,
    Question,
    Answer,
}

impl ListField {
    pub(crate) const OF_PLAYERS: [Self; 8] = [
        Self::Name,
        Self::GivenName,
        Self::MiddleName,
        Self::FamilyName,
        Self::Reading,
        Self::Affiliation,
        Self::Note,
        Self::Tags,
    ];
    pub(crate) const OF_QUESTIONS: [Self; 5] = [Self::Number, Self::Question, Self::Answer, Self::Reading, Self::Note];

    pub(crate) fn is_name(self) -> bool {
        matches!(self, Self::Name | Self::GivenName | Self::MiddleName | Self::FamilyName)
    }

    /// Whether several columns can hold it, as with a Spanish name's two surnames. They are joined from the left.
    pub(crate) fn may_repeat(self) -> bool {
        matches!(self, Self::FamilyName | Self::Reading | Self::Tags)
    }

    /// Whether columns of these two fields would give the same information.
    pub(crate) fn overlaps(self, other: Self) -> bool {
        match (self, other) {
            (Self::Name, field) | (field, Self::Name) => field.is_name(),
            _ => self == other,
        }
    }
}
