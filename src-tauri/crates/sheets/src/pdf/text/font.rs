//! One font: which characters it can print, and shaping text with it.

use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use rustybuzz::ttf_parser::Face;
use rustybuzz::{Direction, GlyphBuffer, Script, ShapePlan, UnicodeBuffer};

use super::characters::{is_kanji_variation, needs_no_glyph, needs_shaping};

pub(in crate::pdf) struct Font {
    shaper: rustybuzz::Face<'static>,
    /// Making a plan takes far longer than shaping a name with it.
    plans: Mutex<HashMap<(Script, Direction), Arc<ShapePlan>>>,
    pub for_pdf: krilla::text::Font,
}

impl Font {
    /// `index` picks one font of a collection.
    pub(super) fn parse(bytes: &'static [u8], index: u32) -> Option<Self> {
        Some(Self {
            shaper: rustybuzz::Face::from_slice(bytes, index)?,
            plans: Mutex::default(),
            for_pdf: krilla::text::Font::new(bytes.into(), index)?,
        })
    }

    pub(super) fn prints(&self, grapheme: &str) -> bool {
        prints(&self.shaper, grapheme)
    }

    pub(super) fn shape(&self, buffer: UnicodeBuffer) -> GlyphBuffer {
        let (script, direction) = (buffer.script(), buffer.direction());
        let mut plans = self.plans.lock().unwrap_or_else(PoisonError::into_inner);
        let new_plan = || ShapePlan::new(&self.shaper, direction, Some(script), None, &[]).into();
        let plan = Arc::clone(plans.entry((script, direction)).or_insert_with(new_plan));
        drop(plans);
        rustybuzz::shape_with_plan(&self.shaper, &plan, buffer)
    }

    pub(super) fn in_ems(&self, units: i32) -> f32 {
        units as f32 / self.shaper.units_per_em() as f32
    }
}

/// Whether the font prints a letter with its marks as they should look.
pub(super) fn prints(face: &Face, grapheme: &str) -> bool {
    let can_shape = face.tables().gsub.is_some() || face.tables().morx.is_some();
    let mut base = ' ';
    grapheme.chars().all(|character| {
        // Glyph 0 is the empty box with which a font says that it lacks a character.
        let has_glyph = || face.glyph_index(character).is_some_and(|glyph| glyph.0 != 0);
        match std::mem::replace(&mut base, character) {
            base if is_kanji_variation(base, character) => face.glyph_variation_index(base, character).is_some(),
            _ => needs_no_glyph(character) || has_glyph() && (can_shape || !needs_shaping(character)),
        }
    })
}

impl fmt::Debug for Font {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.for_pdf.fmt(formatter)
    }
}
