//! Cleaning a string for print, and what its characters need from a font.

use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};

/// Accents are composed, invisible characters dropped, and tabs and line breaks turned into spaces.
pub(super) fn printable(text: &str) -> impl Iterator<Item = char> {
    composed(text).filter(|&c| !is_invisible(c)).map(|c| if is_plain_gap(c) { ' ' } else { c })
}

/// Normalises to NFC, but skips compatibility kanji. NFC would replace these old forms, which families keep in their
/// names, with the common ones.
fn composed(text: &str) -> impl Iterator<Item = char> {
    text.split_inclusive(is_compatibility_kanji).flat_map(|part| {
        let (others, kanji) = part.split_at(part.trim_end_matches(is_compatibility_kanji).len());
        others.nfc().chain(kanji.chars())
    })
}

fn is_compatibility_kanji(c: char) -> bool {
    matches!(c, '\u{F900}'..='\u{FAFF}' | '\u{2F800}'..='\u{2FA1F}')
}

/// Whether to print it as an ordinary space. The ideographic space is not, so that it keeps its width.
fn is_plain_gap(c: char) -> bool {
    (c.is_whitespace() || c.is_control()) && c != '\u{3000}'
}

/// These change no letter's form. A name's own marks of direction could turn the sentence around it backwards.
fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{00AD}' // soft hyphen
        | '\u{034F}' | '\u{200B}' | '\u{2060}'..='\u{2064}' | '\u{FEFF}' // zero-width spaces
        | '\u{061C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{206F}' // direction
        | '\u{FE0E}' | '\u{FE0F}' | '\u{E0000}'..='\u{E007F}' // the style of an emoji, and tags
    )
}

/// Joiners and variation selectors, which only change the letters beside them.
pub(super) fn needs_no_glyph(c: char) -> bool {
    matches!(c, '\u{200C}' | '\u{200D}' | '\u{180B}'..='\u{180F}') || is_variation_selector(c)
}

fn is_variation_selector(c: char) -> bool {
    matches!(c, '\u{FE00}'..='\u{FE0D}' | '\u{E0100}'..='\u{E01EF}')
}

/// Whether `next` picks one form of a kanji, as many Japanese family names need.
pub(super) fn is_kanji_variation(base: char, next: char) -> bool {
    is_variation_selector(next) && base.script() == Script::Han
}

pub(super) fn without_variation(grapheme: &str) -> String {
    grapheme.replace(is_variation_selector, "")
}

/// Whether its script joins or reorders letters, so that a font with one glyph for each would misspell a word.
pub(super) fn needs_shaping(c: char) -> bool {
    use Script::*;
    let european = [Common, Inherited, Unknown, Latin, Greek, Cyrillic, Armenian, Georgian];
    let others = [Han, Hiragana, Katakana, Hangul, Bopomofo, Yi, Hebrew, Thai, Lao, Ethiopic, Tifinagh, Cherokee];
    !c.is_ascii() && !european.contains(&c.script()) && !others.contains(&c.script())
}

/// Kana and kanji, which stay upright in vertical text.
pub(in crate::pdf) fn is_upright(c: char) -> bool {
    matches!(c, '々' | '\u{3041}'..='\u{3096}' | '\u{30A1}'..='\u{30FC}' | '\u{3400}'..='\u{9FFF}')
        || is_compatibility_kanji(c)
}
