//! The embedded fonts, and which of them prints a character.

use std::sync::OnceLock;

use printpdf::ParsedFont;

#[derive(Debug, Clone, Copy)]
pub(super) enum Weight {
    Regular,
    Bold,
}

impl Weight {
    /// In order of preference.
    fn faces(self) -> [Face; 3] {
        match self {
            Self::Regular => [Face::Latin, Face::Japanese, Face::Korean],
            Self::Bold => [Face::LatinBold, Face::JapaneseBold, Face::Korean],
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::pdf) enum Face {
    Latin,
    LatinBold,
    Japanese,
    JapaneseBold,
    Korean,
}

macro_rules! embedded {
    ($file:literal) => {{
        static BYTES: &[u8] = include_bytes!(concat!("../../../../../../fonts/", $file));
        static FONT: OnceLock<Option<ParsedFont>> = OnceLock::new();
        FONT.get_or_init(|| ParsedFont::from_bytes(BYTES, 0, &mut Vec::new())).as_ref()
    }};
}

impl Face {
    /// Parsed on first use, so that a sheet in English never pays for the large fonts.
    pub(in crate::pdf) fn font(self) -> Option<&'static ParsedFont> {
        match self {
            Self::Latin => embedded!("NotoSans-Regular.ttf"),
            Self::LatinBold => embedded!("NotoSans-Bold.ttf"),
            Self::Japanese => embedded!("NotoSansJP-Regular.ttf"),
            Self::JapaneseBold => embedded!("NotoSansJP-Bold.ttf"),
            Self::Korean => embedded!("NotoSansKR-Regular.ttf"),
        }
    }

    fn glyph(self, character: char) -> Option<Glyph> {
        let font = self.font()?;
        // Glyph 0 is the empty box with which a font says that it lacks a character.
        let index = font.lookup_glyph_index(character.into()).filter(|&index| index != 0)?;
        let advance = f32::from(font.get_horizontal_advance(index)) / f32::from(font.font_metrics.units_per_em);
        Some(Glyph { character, face: self, advance, replaces: None })
    }
}

#[derive(Debug, Clone, Copy)]
pub(in crate::pdf) struct Glyph {
    pub character: char,
    pub face: Face,
    /// In ems.
    pub advance: f32,
    /// The character that was asked for, when no font has it.
    pub replaces: Option<char>,
}

impl Glyph {
    pub(super) fn of(character: char, weight: Weight) -> Self {
        weight.faces().into_iter().find_map(|face| face.glyph(character)).unwrap_or(Self {
            character: char::REPLACEMENT_CHARACTER,
            face: Face::Latin,
            advance: 1.0,
            replaces: Some(character),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_replacement_is_as_wide_as_its_font_draws_it() {
        let drawn = Face::Latin.glyph(char::REPLACEMENT_CHARACTER).unwrap();
        assert_eq!(Glyph::of('🂡', Weight::Regular).advance, drawn.advance);
    }
}
