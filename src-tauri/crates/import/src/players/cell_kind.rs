//! What kind of text a cell appears to hold. This is used only to decide what to ask, never to change or drop a row.

use unicode_normalization::char::is_combining_mark;

use super::numbering::without_marker;

const MOST_WORDS_IN_A_NAME: usize = 6;

const ORGANISATION_WORDS: &str = "club|team|school|high|college|university|academy|society|fc|pc|sc|sv|klub|klubb|verein|\
    schule|gymnasium|lycée|école|équipe|equipo|universität|université|universidad";
const ORGANISATION_ENDINGS: &str =
    "高校|学校|中学|大学|学園|学院|高専|会|研|クラブ|倶楽部|サークル|チーム|会社|학교|클럽|俱乐部|俱樂部|大學";

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum CellKind {
    /// A number, a date or a time.
    Figure,
    /// An e-mail address or a link.
    Address,
    Organisation,
    /// Any other text that is not written like a name.
    Remark,
    /// Only kana, as a reading is written.
    Kana,
    /// A single word that may be a name or a place.
    Word,
    FullName,
}

impl CellKind {
    pub(super) fn of(cell: &str) -> Self {
        let cell = without_marker(cell).unwrap_or(cell);
        let count = |is_counted: fn(char) -> bool| cell.chars().filter(|&c| is_counted(c)).count();
        let words: Vec<&str> = cell.split([' ', '\u{3000}', '\u{a0}', '・']).filter(|word| !word.is_empty()).collect();
        let can_be_in_a_name = |c: char| c.is_alphabetic() || is_combining_mark(c) || "-'’.,".contains(c);
        let is_written_as_a_name = words.len() <= MOST_WORDS_IN_A_NAME
            && words.iter().all(|word| word.chars().all(can_be_in_a_name))
            && words.last().is_some_and(|word| word.contains(char::is_uppercase) || !word.contains(char::is_lowercase));
        let is_all = |is_in_script: fn(char) -> bool| words.iter().all(|word| word.chars().all(is_in_script));

        if cell.contains("://") || cell.split_once('@').is_some_and(|(_, host)| host.contains('.')) {
            Self::Address
        } else if count(char::is_alphabetic) < count(char::is_numeric).max(1) {
            Self::Figure
        } else if is_organisation(cell, &words) {
            Self::Organisation
        } else if !is_written_as_a_name {
            Self::Remark
        } else if is_all(is_hiragana) || (words.len() > 1 && is_all(is_katakana)) {
            Self::Kana
        } else if words.len() > 1 {
            Self::FullName
        } else {
            Self::Word
        }
    }

    pub(super) fn is_name(self) -> bool {
        self >= Self::Kana
    }
}

fn is_organisation(cell: &str, words: &[&str]) -> bool {
    let is_known = |word: &&str| {
        let word = word.to_lowercase();
        ORGANISATION_WORDS.split('|').any(|known| known == word)
    };
    ORGANISATION_ENDINGS.split('|').any(|ending| cell.ends_with(ending)) || words.iter().any(is_known)
}

fn is_hiragana(c: char) -> bool {
    matches!(c, 'ぁ'..='ゟ' | 'ー')
}

fn is_katakana(c: char) -> bool {
    matches!(c, '゠'..='ヿ' | 'ｦ'..='ﾟ')
}
