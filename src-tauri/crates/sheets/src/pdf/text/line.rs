//! One line of text, as glyphs that can be measured.

use std::sync::Arc;

use unicode_bidi::BidiInfo;

use super::characters;
use super::shaping::{Glyph, shape};
use super::style::Style;

#[derive(Debug, Clone)]
pub(in crate::pdf) struct Line {
    /// The whole text, of which a wrapped line shows a part.
    pub text: Arc<str>,
    /// In the order of the text.
    pub(super) glyphs: Vec<Glyph>,
    pub style: Style,
}

impl Line {
    pub(in crate::pdf) fn new(text: &str, style: Style) -> Self {
        let text: String = characters::printable(text).collect();
        Self { glyphs: shape(&text, style.weight), text: text.into(), style }
    }

    pub(in crate::pdf) fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.advance).sum::<f32>() * self.style.size
    }

    pub(in crate::pdf) fn glyphs_from_the_left(&self) -> Vec<&Glyph> {
        let levels: Vec<_> = self.glyphs.iter().map(|glyph| glyph.level).collect();
        BidiInfo::reorder_visual(&levels).into_iter().map(|index| &self.glyphs[index]).collect()
    }

    pub(in crate::pdf) fn missing_characters(&self) -> impl Iterator<Item = &str> {
        self.glyphs.iter().filter(|glyph| glyph.is_missing).map(|glyph| &self.text[glyph.cluster.clone()])
    }

    /// The part of the text that this line shows.
    pub(super) fn shown(&self) -> &str {
        let ends = self.glyphs.first().zip(self.glyphs.last());
        ends.map_or("", |(first, last)| &self.text[first.cluster.start..last.cluster.end])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pdf::colour::Colour;

    fn line(text: &str) -> Line {
        Line::new(text, Style::new(10.0, Colour::Accent))
    }

    fn ids(text: &str) -> Vec<u32> {
        line(text).glyphs_from_the_left().iter().map(|glyph| glyph.id).collect()
    }

    fn from_the_left(text: &str) -> String {
        let line = line(text);
        let mut clusters: Vec<_> = line.glyphs_from_the_left().iter().map(|glyph| glyph.cluster.clone()).collect();
        clusters.dedup();
        clusters.into_iter().map(|cluster| &line.text[cluster]).collect()
    }

    #[test]
    fn a_devanagari_short_i_is_drawn_before_its_consonant() {
        assert_eq!(ids("पि")[1..], ids("प"));
    }

    #[test]
    fn arabic_letters_take_their_joined_forms() {
        assert!(ids("سسس").iter().all(|joined| !ids("س").contains(joined)));
    }

    #[test]
    fn a_variation_selector_picks_another_form_of_its_kanji() {
        assert_ne!(ids("葛\u{E0100}"), ids("葛\u{E0101}"));
    }

    #[test]
    fn a_hebrew_name_runs_from_the_right_and_the_sentence_around_it_from_the_left() {
        let backwards = |name: &str| name.chars().rev().collect::<String>();
        let (one, other) = ("שרה לוי", "דן");
        assert_eq!(from_the_left(one), backwards(one));
        let sentence = |one: &str, other: &str| format!("Won by {one}, {other}: $120 each");
        assert_eq!(from_the_left(&sentence(one, other)), sentence(&backwards(one), &backwards(other)));
    }

    #[test]
    fn a_character_that_no_font_has_is_drawn_as_the_replacement_mark() {
        assert_eq!(ids("\u{FDD0}"), ids("\u{FFFD}"));
    }
}
