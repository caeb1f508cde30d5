//! What a column can hold, and the headings that a list of players may use.

use serde::{Deserialize, Serialize};
use specta::Type;
use unicode_normalization::UnicodeNormalization;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum ListField {
    Name,
    GivenName,
    FamilyName,
    Reading,
    Affiliation,
    Note,
    /// A list may have several such columns.
    Tags,
    Number,
    Question,
    Answer,
}

impl ListField {
    pub(crate) const OF_PLAYERS: [Self; 7] =
        [Self::Name, Self::GivenName, Self::FamilyName, Self::Reading, Self::Affiliation, Self::Note, Self::Tags];
    pub(crate) const OF_QUESTIONS: [Self; 3] = [Self::Number, Self::Question, Self::Answer];

    /// Ignores case, width, and the spaces and signs that decorate headings.
    pub(crate) fn headed(heading: &str) -> Option<Self> {
        let is_decoration = |c: char| c.is_whitespace() || matches!(c, '_' | '-' | ':' | '*');
        let key: String = heading.nfkc().filter(|&c| !is_decoration(c)).flat_map(char::to_lowercase).collect();
        Some(match key.as_str() {
            "name" | "names" | "fullname" | "player" | "players" | "playername" => Self::Name,
            "氏名" | "名前" | "お名前" | "プレイヤー" | "プレイヤー名" => Self::Name,
            "firstname" | "givenname" | "名" => Self::GivenName,
            "lastname" | "familyname" | "surname" | "姓" => Self::FamilyName,
            "reading" | "ふりがな" | "フリガナ" | "よみがな" | "読み" => Self::Reading,
            "affiliation" | "club" | "team" | "school" | "所属" => Self::Affiliation,
            "note" | "notes" | "備考" | "メモ" => Self::Note,
            "tags" | "タグ" => Self::Tags,
            _ => return None,
        })
    }

    pub(crate) fn is_name(self) -> bool {
        matches!(self, Self::Name | Self::GivenName | Self::FamilyName)
    }

    /// Whether a list with both columns would say one thing twice.
    pub(crate) fn clashes_with(self, other: Self) -> bool {
        match (self, other) {
            (Self::Tags, _) => false,
            (Self::Name, field) | (field, Self::Name) => field.is_name(),
            _ => self == other,
        }
    }
}
