//! From strings to measured lines of glyphs.

mod characters;
mod fit;
mod fonts;
mod line;
mod style;

pub(super) use self::characters::is_upright;
pub(super) use self::fit::{excerpt, fit, paragraph};
pub(super) use self::fonts::Face;
pub(super) use self::line::Line;
pub(super) use self::style::Style;
