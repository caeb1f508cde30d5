//! Making text fit a width.

use super::line::Line;
use super::shaping::Glyph;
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
        let lines = wrap(&line, style.sized(size), width);
        if lines.len() <= PREFERRED_LINES || size <= smallest {
            return lines;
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
        let ends = last.glyphs.iter().rev().map(|glyph| glyph.cluster.end - last.glyphs[0].cluster.start);
        let mut shorter = ends.map(|end| Line::new(&format!("{}…", &last.shown()[..end]), last.style));
        *last = shorter.find(|line| line.width() <= width).unwrap_or_else(|| Line::new("…", last.style));
    }
    lines
}

/// Wraps without shrinking.
pub(in crate::pdf) fn paragraph(text: &str, style: Style, width: f32) -> Vec<Line> {
    wrap(&Line::new(text, style), style, width)
}

fn wrap(whole: &Line, style: Style, width: f32) -> Vec<Line> {
    let clusters: Vec<&[Glyph]> = whole.glyphs.chunk_by(|a, b| a.cluster == b.cluster).collect();
    let (mut rest, mut lines) = (&clusters[..], Vec::new());
    while !rest.is_empty() {
        let (line, after) = rest.split_at(first_line_length(&whole.text, rest, width / style.size));
        lines.push(Line { text: whole.text.clone(), glyphs: line.concat(), style });
        rest = after;
    }
    lines
}

/// Breaks after a space or a hyphen. Full-width scripts break anywhere rather than leave a line half empty.
fn first_line_length(text: &str, clusters: &[&[Glyph]], ems: f32) -> usize {
    let advance = |cluster: &[Glyph]| cluster.iter().map(|glyph| glyph.advance).sum::<f32>();
    let letters = |cluster: &[Glyph]| text[cluster[0].cluster.clone()].trim();
    let mut used = 0.0;
    let overflow = clusters.iter().position(|cluster| {
        used += advance(cluster);
        used > ems && !letters(cluster).is_empty()
    });
    let Some(fitting) = overflow else { return clusters.len() };
    let is_full_width = advance(clusters[fitting]) >= 1.0;
    clusters[..fitting]
        .iter()
        .rposition(|cluster| matches!(letters(cluster), "" | "-" | "・"))
        .filter(|&gap| !is_full_width || gap >= fitting / 2)
        .map_or(fitting.max(1), |gap| gap + 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pdf::colour::Colour;

    const STYLE: Style = Style::new(10.0, Colour::Accent);

    fn texts(lines: &[Line]) -> Vec<String> {
        lines.iter().map(|line| line.shown().to_owned()).collect()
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

    #[test]
    fn a_line_never_ends_inside_a_syllable() {
        assert_eq!(texts(&fit("दीपिका", STYLE, 0.0)), ["दी", "पि", "का"]);
    }
}
