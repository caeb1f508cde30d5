//! From strings to measured lines of glyphs.

mod characters;
mod direction;
mod fit;
mod font;
mod fonts;
mod line;
mod shaping;
mod style;
mod system_fonts;

pub(super) use self::characters::is_upright;
pub(super) use self::fit::{excerpt, fit, paragraph};
pub(super) use self::line::Line;
pub(super) use self::style::Style;
