//! From text to positioned glyphs.

use std::ops::Range;

use rustybuzz::{BufferFlags, Direction, UnicodeBuffer};
use unicode_bidi::Level;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::characters::without_variation;
use super::direction;
use super::font::Font;
use super::fonts::{LATIN, font_for};
use super::style::Weight;

/// Lengths are in ems.
#[derive(Debug, Clone)]
pub(in crate::pdf) struct Glyph {
    pub font: &'static Font,
    pub id: u32,
    /// The bytes of the text that it stands for. All the glyphs of a cluster, such as a syllable, have the same.
    pub cluster: Range<usize>,
    pub advance: f32,
    /// To the right and up.
    pub offset: (f32, f32),
    /// No font prints its cluster as it was written.
    pub is_missing: bool,
    pub(super) level: Level,
}

#[derive(Clone, Copy, PartialEq)]
enum Coverage {
    Whole,
    /// A font has the kanji, but not in the form that its variation selector asks for.
    UsualForm,
    None,
}

/// A stretch of text that is shaped in one go.
struct Run {
    bytes: Range<usize>,
    font: &'static Font,
    coverage: Coverage,
    script: Script,
    level: Level,
}

/// The glyphs are in the order of the text, whichever way it runs.
pub(super) fn shape(text: &str, weight: Weight) -> Vec<Glyph> {
    runs(text, weight).iter().flat_map(|run| run.shape(text)).collect()
}

fn runs(text: &str, weight: Weight) -> Vec<Run> {
    let (levels, mut runs) = (direction::levels(text), Vec::<Run>::new());
    for (start, grapheme) in text.grapheme_indices(true) {
        let (font, coverage) = (font_for(grapheme, weight).map(|font| (font, Coverage::Whole)))
            .or_else(|| Some((font_for(&without_variation(grapheme), weight)?, Coverage::UsualForm)))
            .unwrap_or((&LATIN, Coverage::None));
        let script = grapheme.chars().next().map_or(Script::Common, |first| first.script());
        let next = Run { bytes: start..start + grapheme.len(), font, coverage, script, level: levels[start] };
        match runs.last_mut() {
            Some(run) if run.goes_on_with(&next) => run.bytes.end = next.bytes.end,
            _ => runs.push(next),
        }
    }
    runs
}

impl Run {
    fn goes_on_with(&self, next: &Self) -> bool {
        std::ptr::eq(self.font, next.font)
            && self.level == next.level
            && [self.script, Script::Common, Script::Inherited].contains(&next.script)
            && [self.coverage, next.coverage] == [Coverage::Whole; 2]
    }

    fn shape(&self, text: &str) -> Vec<Glyph> {
        let shaped = self.font.shape(self.buffer(text));
        let mut found: Vec<_> = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).collect();
        if self.level.is_rtl() {
            found.reverse();
        }
        let starts: Vec<usize> = found.iter().map(|(info, _)| self.bytes.start + info.cluster as usize).collect();
        let end_of =
            |start| starts.get(starts.partition_point(|&other| other <= start)).map_or(self.bytes.end, |&end| end);
        let glyphs = found.iter().zip(&starts).map(|((info, position), &start)| Glyph {
            font: self.font,
            id: info.glyph_id,
            cluster: start..end_of(start),
            advance: self.font.in_ems(position.x_advance),
            offset: (self.font.in_ems(position.x_offset), self.font.in_ems(position.y_offset)),
            is_missing: self.coverage != Coverage::Whole,
            level: self.level,
        });
        glyphs.collect()
    }

    fn buffer(&self, text: &str) -> UnicodeBuffer {
        let mut buffer = UnicodeBuffer::new();
        // An Arabic letter takes its form from its neighbours, even from those in another font.
        buffer.set_pre_context(&text[..self.bytes.start]);
        buffer.push_str(if self.coverage == Coverage::None { "\u{FFFD}" } else { &text[self.bytes.clone()] });
        buffer.set_post_context(&text[self.bytes.end..]);
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        buffer.set_direction(if self.level.is_rtl() { Direction::RightToLeft } else { Direction::LeftToRight });
        buffer.guess_segment_properties();
        buffer
    }
}
