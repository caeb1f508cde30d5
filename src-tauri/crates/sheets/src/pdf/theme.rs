//! The colours, type and spacing of sheets: black on white, one accent, and gold for money and winners. Lines are used
//! instead of fills, to save toner.

use super::colour::Colour;
use super::text::Style;

pub(super) const INK: Colour = Colour::Rgb([0x16, 0x15, 0x14]);
pub(super) const GREY: Colour = Colour::Rgb([0x66, 0x62, 0x5C]);
pub(super) const ACCENT: Colour = Colour::Accent;
/// Where red has a meaning, whatever the club's colour: a loss, a warning, a quiz's correct answer.
pub(super) const VERMILION: Colour = Colour::Rgb([0xD0, 0x3A, 0x1A]);
/// Dark enough to read on white, and to survive a monochrome printer.
pub(super) const GOLD: Colour = Colour::Rgb([0x8F, 0x68, 0x00]);
/// A quiz's wrong answer. A correct one is red, as is the custom in Japan.
pub(super) const BLUE: Colour = Colour::Rgb([0x1F, 0x55, 0xB0]);
pub(super) const TINT: Colour = Colour::Rgb([0xF4, 0xF2, 0xEE]);

#[derive(Debug, Clone, Copy)]
pub(super) struct Rule {
    pub thickness: f32,
    pub colour: Colour,
}

pub(super) const HAIRLINE: Rule = Rule { thickness: 0.4, colour: Colour::Rgb([0xCC, 0xC8, 0xC0]) };
pub(super) const INK_RULE: Rule = Rule { thickness: 1.0, colour: INK };
pub(super) const ACCENT_RULE: Rule = Rule { thickness: 1.0, colour: ACCENT };

pub(super) const TITLE: Style = Style::new(24.0, INK).bold();
pub(super) const FIGURE: Style = Style::new(17.0, INK).bold();
pub(super) const WINNER: Style = Style::new(15.0, INK).bold();
pub(super) const SUBHEAD: Style = Style::new(12.0, INK).bold();
pub(super) const BODY: Style = Style::new(10.5, INK);
pub(super) const LABEL: Style = Style::new(8.0, GREY);

pub(super) const TIGHT_GAP: f32 = 4.0;
pub(super) const GAP: f32 = 12.0;
pub(super) const WIDE_GAP: f32 = 20.0;
