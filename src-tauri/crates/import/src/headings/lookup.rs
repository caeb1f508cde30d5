//! Recognising a heading, however it is written.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

use super::vocabulary::{Heading, VOCABULARY};
use crate::cells::Row;

const LONGEST_BYTES: usize = 100;

/// What a form puts around a heading: "Which team are you on?", "Name (required)", "Ihr Name".
const FILLER_WORDS: &str = "what|which|is|are|s|your|you|do|on|in|for|to|the|belong|play|please|enter|required|optional|\
    ihr|dein|pflichtfeld|votre|ton|obligatoire|tu|su|obligatorio|tuo|seu|uw|je|ditt|din";
const JAPANESE_PREFIXES: [&str; 2] = ["あなたの", "ご"];
const JAPANESE_SUFFIXES: [&str; 8] =
    ["必須", "任意", "を教えてください", "を入力してください", "をご記入ください", "敬称略", "フルネーム", "漢字"];

static FILLERS: LazyLock<HashSet<&str>> = LazyLock::new(|| FILLER_WORDS.split('|').collect());
static HEADINGS: LazyLock<HashMap<String, Heading>> = LazyLock::new(|| {
    VOCABULARY.iter().flat_map(|&(heading, words)| words.split('|').map(move |word| (key(word), heading))).collect()
});

impl Heading {
    pub(crate) fn of(cell: &str) -> Option<Self> {
        if cell.len() > LONGEST_BYTES {
            return None;
        }
        let plain = without_case_or_accents(cell);
        HEADINGS.get(&words(&plain).collect::<String>()).or_else(|| HEADINGS.get(&without_fillers(&plain))).copied()
    }
}

/// The cells that are headings, each with its column.
pub(crate) fn headings_in(row: &Row) -> impl Iterator<Item = (usize, Heading)> {
    row.filled().filter_map(|(column, cell)| Some((column, Heading::of(cell)?)))
}

/// A form of the text that ignores case, width, accents, spaces and punctuation, for comparing headings.
pub(crate) fn key(text: &str) -> String {
    words(&without_case_or_accents(text)).collect()
}

fn without_case_or_accents(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let is_accent = |c: &char| ('\u{300}'..='\u{36f}').contains(c);
    text.to_lowercase().nfkd().filter(|c| !is_accent(c)).flat_map(char::to_lowercase).nfc().collect()
}

fn words(plain: &str) -> impl Iterator<Item = &str> {
    plain.split(|c: char| !c.is_alphanumeric() && c != '#')
}

fn without_fillers(plain: &str) -> String {
    let bare: String = words(plain).filter(|&word| !FILLERS.contains(word)).collect();
    let bare = JAPANESE_PREFIXES.iter().fold(&*bare, |bare, prefix| bare.strip_prefix(prefix).unwrap_or(bare));
    JAPANESE_SUFFIXES.iter().fold(bare, |bare, suffix| bare.strip_suffix(suffix).unwrap_or(bare)).to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_word_has_two_meanings() {
        for (heading, words) in VOCABULARY {
            for word in words.split('|') {
                assert_eq!(Heading::of(word), Some(heading), "{word}");
            }
        }
    }
}
