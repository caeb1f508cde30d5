//! The size, colour and weight of text.

use crate::pdf::colour::Colour;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Weight {
    Regular,
    Bold,
}

#[derive(Debug, Clone, Copy)]
pub(in crate::pdf) struct Style {
    pub size: f32,
    pub colour: Colour,
    pub(super) weight: Weight,
}

impl Style {
    pub(in crate::pdf) const fn new(size: f32, colour: Colour) -> Self {
        Self { size, colour, weight: Weight::Regular }
    }

    pub(in crate::pdf) const fn bold(self) -> Self {
        Self { weight: Weight::Bold, ..self }
    }

    pub(in crate::pdf) const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub(in crate::pdf) const fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub(in crate::pdf) fn line_height(self) -> f32 {
        self.size * 1.3
    }

    /// The distance from the top of a line to its baseline, chosen so that capitals and kanji are centred.
    pub(in crate::pdf) fn baseline(self) -> f32 {
        self.size * 1.02
    }
}
