//! Making text fit a width.

use super::fonts::Glyph;
use super::line::Line;
use super::style::Style;

/// How far text shrinks to stay on one line.
const ONE_LINE_SCALE: f32 = 0.7;
/// Wrapped text shrinks until it has this many lines, or reaches the smallest scale or size.
const PREFERRED_LINES: usize = 2;
const SMALLEST_SCALE: f32 = 0.6;
const SMALLEST_SIZE: f32 = 7.0;
const SIZE_STEP: f32 = 0.5;

/// Shrinks the text a little if that is enough, and otherwise wraps it. There is always at least one line.
pub(in crate::pdf) fn fit(text: &str, style: Style, width: f32) -> Vec<Line> {
    let line = Line::new(text, style);
    if line.width() <= width {
        return vec![line];
    }

    let smallest = (style.size * SMALLEST_SCALE).max(SMALLEST_SIZE);
    let mut size = (style.size * ONE_LINE_SCALE).max(smallest);
    let size_for_one_line = style.size * width / line.width();
    if size_for_one_line >= size {
        return vec![Line { style: style.sized(size_for_one_line), ..line }];
    }

    loop {
        let lines = wrap(&line.glyphs, width / size);
        if lines.len() <= PREFERRED_LINES || size <= smallest {
            return set(lines, style.sized(size));
        }
        size = (size - SIZE_STEP).max(smallest);
    }
}

/// Like [`fit`], but text that needs more than two lines is cut short with an ellipsis.
pub(in crate::pdf) fn excerpt(text: &str, style: Style, width: f32) -> Vec<Line> {
    let mut lines = fit(text, style, width);
    if lines.len() > PREFERRED_LINES {
        lines.truncate(PREFERRED_LINES);
        let last = &mut lines[PREFERRED_LINES - 1];
        last.glyphs.extend(Line::new("…", style).glyphs);
        while last.width() > width && last.glyphs.len() > 1 {
            last.glyphs.remove(last.glyphs.len() - 2);
        }
    }
    lines
}

/// Wraps without shrinking.
pub(in crate::pdf) fn paragraph(text: &str, style: Style, width: f32) -> Vec<Line> {
    set(wrap(&Line::new(text, style).glyphs, width / style.size), style)
}

fn set(lines: Vec<&[Glyph]>, style: Style) -> Vec<Line> {
    lines.into_iter().map(|glyphs| Line { glyphs: glyphs.to_vec(), style }).collect()
}

fn wrap(mut glyphs: &[Glyph], ems: f32) -> Vec<&[Glyph]> {
    let mut lines = Vec::new();
    while !glyphs.is_empty() {
        let (line, rest) = glyphs.split_at(first_line_length(glyphs, ems));
        lines.push(line);
        glyphs = rest;
    }
    lines
}

/// Breaks after a space or a hyphen. Full-width scripts break anywhere rather than leave a line half empty.
fn first_line_length(glyphs: &[Glyph], ems: f32) -> usize {
    let mut used = 0.0;
    let overflow = glyphs.iter().position(|glyph| {
        used += glyph.advance;
        used > ems && !glyph.character.is_whitespace()
    });
    let Some(fitting) = overflow else { return glyphs.len() };
    let is_full_width = glyphs[fitting].advance >= 1.0;
    glyphs[..fitting]
        .iter()
        .rposition(|glyph| glyph.character.is_whitespace() || matches!(glyph.character, '-' | '・'))
        .filter(|&gap| !is_full_width || gap >= fitting / 2)
        .map_or(fitting.max(1), |gap| gap + 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pdf::colour::Colour;

    const STYLE: Style = Style::new(10.0, Colour::Accent);

    fn texts(lines: &[Line]) -> Vec<String> {
        lines.iter().map(|line| line.glyphs.iter().map(|glyph| glyph.character).collect()).collect()
    }

    #[test]
    fn text_that_nearly_fits_shrinks() {
        let lines = fit("あいうえおかきくけこ", STYLE, 90.0);
        assert_eq!(texts(&lines), ["あいうえおかきくけこ"]);
        assert_eq!(lines[0].style.size, 9.0);
    }

    #[test]
    fn longer_text_wraps_between_words() {
        assert_eq!(texts(&fit("Maximiliana Featherstonehaugh", STYLE, 90.0)), ["Maximiliana ", "Featherstonehaugh"]);
    }

    #[test]
    fn nothing_is_lost_however_narrow_the_space() {
        assert_eq!(texts(&fit("髙橋葵", STYLE, 0.0)), ["髙", "橋", "葵"]);
    }
}
