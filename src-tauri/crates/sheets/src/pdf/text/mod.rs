//! From strings to measured lines of glyphs.

mod characters;
mod fit;
mod fonts;

pub(super) use self::characters::is_upright;
pub(super) use self::fit::{excerpt, fit, paragraph};
use self::fonts::Weight;
pub(super) use self::fonts::{Face, Glyph};
use super::colour::Colour;

#[derive(Debug, Clone, Copy)]
pub(super) struct Style {
    pub size: f32,
    pub colour: Colour,
    weight: Weight,
}

impl Style {
    pub(super) const fn new(size: f32, colour: Colour) -> Self {
        Self { size, colour, weight: Weight::Regular }
    }

    pub(super) const fn bold(self) -> Self {
        Self { weight: Weight::Bold, ..self }
    }

    pub(super) const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub(super) const fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub(super) fn line_height(self) -> f32 {
        self.size * 1.3
    }

    /// From the top of a line, so that capitals and kanji sit in its middle.
    pub(super) fn baseline(self) -> f32 {
        self.size * 1.02
    }
}

#[derive(Debug, Clone)]
pub(super) struct Line {
    pub glyphs: Vec<Glyph>,
    pub style: Style,
}

impl Line {
    pub(super) fn new(text: &str, style: Style) -> Self {
        let glyphs = characters::printable(text).map(|character| Glyph::of(character, style.weight)).collect();
        Self { glyphs, style }
    }

    pub(super) fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.advance).sum::<f32>() * self.style.size
    }
}
