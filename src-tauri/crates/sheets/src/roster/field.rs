//! The headings that a list may use.

use unicode_normalization::UnicodeNormalization;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Field {
    Name,
    GivenName,
    FamilyName,
    Reading,
    Affiliation,
    Note,
    /// A list may have several such columns.
    Tags,
}

impl Field {
    /// Ignores case, width, and the spaces and signs that decorate headings.
    pub(super) fn headed(heading: &str) -> Option<Self> {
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

    pub(super) fn is_name(self) -> bool {
        matches!(self, Self::Name | Self::GivenName | Self::FamilyName)
    }

    /// Whether a list with both columns would say one thing twice.
    pub(super) fn clashes_with(self, other: Self) -> bool {
        match (self, other) {
            (Self::Tags, _) => false,
            (Self::Name, field) | (field, Self::Name) => field.is_name(),
            _ => self == other,
        }
    }
}
