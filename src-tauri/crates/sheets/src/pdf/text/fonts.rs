//! The fonts that Gyoji ships, and the choice of a font for each letter.

use std::sync::LazyLock;

use super::font::Font;
use super::style::Weight;
use super::system_fonts;

macro_rules! embedded {
    ($file:literal) => {
        LazyLock::new(|| {
            let bytes = include_bytes!(concat!("../../../../../../fonts/", $file));
            Font::parse(bytes, 0).expect("the tests print with every embedded font")
        })
    };
}

pub(super) static LATIN: LazyLock<Font> = embedded!("NotoSans-Regular.ttf");
static LATIN_BOLD: LazyLock<Font> = embedded!("NotoSans-Bold.ttf");
static JAPANESE: LazyLock<Font> = embedded!("NotoSansJP-Regular.ttf");
static JAPANESE_BOLD: LazyLock<Font> = embedded!("NotoSansJP-Bold.ttf");
static KOREAN: LazyLock<Font> = embedded!("NotoSansKR-Regular.ttf");

/// Gyoji's own fonts come first, so that most sheets look the same on every computer.
pub(super) fn font_for(grapheme: &str, weight: Weight) -> Option<&'static Font> {
    let embedded = match weight {
        Weight::Regular => [&LATIN, &JAPANESE, &KOREAN],
        Weight::Bold => [&LATIN_BOLD, &JAPANESE_BOLD, &KOREAN],
    };
    let own = embedded.into_iter().map(|font| &**font).find(|font| font.prints(grapheme));
    own.or_else(|| system_fonts::font_for(grapheme, weight))
}
