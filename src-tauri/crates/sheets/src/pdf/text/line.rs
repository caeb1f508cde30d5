//! One line of text, as glyphs that can be measured.

use super::characters;
use super::fonts::Glyph;
use super::style::Style;

#[derive(Debug, Clone)]
pub(in crate::pdf) struct Line {
    pub glyphs: Vec<Glyph>,
    pub style: Style,
}

impl Line {
    pub(in crate::pdf) fn new(text: &str, style: Style) -> Self {
        let glyphs = characters::printable(text).map(|character| Glyph::of(character, style.weight)).collect();
        Self { glyphs, style }
    }

    pub(in crate::pdf) fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.advance).sum::<f32>() * self.style.size
    }
}
