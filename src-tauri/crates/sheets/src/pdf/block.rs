//! A piece of a page that knows its height, and grows as things are put in it.

use super::colour::Colour;
use super::text::{Line, Style, excerpt, fit, paragraph};
use super::theme::Rule;

#[derive(Debug, Clone, Copy)]
pub(super) enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Debug, Clone)]
pub(super) enum Shape {
    /// Placed by the left end of its baseline.
    Text(Line),
    /// Like `Text`, but running down the page.
    TurnedText(Line),
    /// Placed by its top left corner.
    Rectangle { width: f32, height: f32, colour: Colour },
    /// The club's logo, also placed by its top left corner.
    Logo { width: f32, height: f32 },
}

#[derive(Debug, Clone)]
pub(super) struct PlacedShape {
    pub x: f32,
    pub y: f32,
    pub shape: Shape,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Block {
    height: f32,
    shapes: Vec<PlacedShape>,
}

impl Block {
    pub(super) fn space(height: f32) -> Self {
        Self { height, shapes: Vec::new() }
    }

    pub(super) fn rectangle(width: f32, height: f32, colour: Colour) -> Self {
        Self { height, shapes: vec![PlacedShape { x: 0.0, y: 0.0, shape: Shape::Rectangle { width, height, colour } }] }
    }

    pub(super) fn logo(width: f32, height: f32) -> Self {
        Self { height, shapes: vec![PlacedShape { x: 0.0, y: 0.0, shape: Shape::Logo { width, height } }] }
    }

    pub(super) fn rule(width: f32, rule: Rule) -> Self {
        Self::rectangle(width, rule.thickness, rule.colour)
    }

    pub(super) fn text(text: &str, style: Style, width: f32) -> Self {
        Self::aligned_text(text, style, width, Align::Left)
    }

    pub(super) fn aligned_text(text: &str, style: Style, width: f32, align: Align) -> Self {
        Self::lines(fit(text, style, width), width, align)
    }

    /// At most two lines of text, cut short with an ellipsis if necessary.
    pub(super) fn excerpt(text: &str, style: Style, width: f32, align: Align) -> Self {
        Self::lines(excerpt(text, style, width), width, align)
    }

    pub(super) fn paragraph(text: &str, style: Style, width: f32) -> Self {
        Self::lines(paragraph(text, style, width), width, Align::Left)
    }

    /// Turns the text a quarter clockwise, and drops any other shape. The block is then as wide as it was high.
    pub(super) fn turned(self) -> Self {
        let mut turned = Self::default();
        for PlacedShape { x, y, shape } in self.shapes {
            if let Shape::Text(line) = shape {
                turned.height = turned.height.max(x + line.width());
                turned.shapes.push(PlacedShape { x: self.height - y, y: x, shape: Shape::TurnedText(line) });
            }
        }
        turned
    }

    fn lines(lines: Vec<Line>, width: f32, align: Align) -> Self {
        Self::stack(lines.into_iter().map(|line| {
            let x = match align {
                Align::Left => 0.0,
                Align::Centre => (width - line.width()) / 2.0,
                Align::Right => width - line.width(),
            };
            let (y, height) = (line.style.baseline(), line.style.line_height());
            Self { height, shapes: vec![PlacedShape { x, y, shape: Shape::Text(line) }] }
        }))
    }

    /// One under another.
    pub(super) fn stack(blocks: impl IntoIterator<Item = Self>) -> Self {
        blocks.into_iter().fold(Self::default(), Self::then)
    }

    /// Side by side with their tops level, each `step` to the right of the last.
    pub(super) fn across(blocks: impl IntoIterator<Item = Self>, step: f32) -> Self {
        blocks.into_iter().enumerate().fold(Self::default(), |row, (i, block)| row.with(i as f32 * step, 0.0, block))
    }

    /// Puts `other` underneath.
    pub(super) fn then(self, other: Self) -> Self {
        let bottom = self.height;
        self.with(0.0, bottom, other)
    }

    /// Draws `other` on top, with its top left corner at `x` and `y`.
    pub(super) fn with(mut self, x: f32, y: f32, other: Self) -> Self {
        self.height = self.height.max(y + other.height);
        self.shapes.extend(other.shapes.into_iter().map(|placed| PlacedShape {
            x: placed.x + x,
            y: placed.y + y,
            ..placed
        }));
        self
    }

    /// Centres the block vertically in `height`, which it may overflow.
    pub(super) fn centred_in(self, height: f32) -> Self {
        Self { height, ..Self::default().with(0.0, (height - self.height) / 2.0, self) }
    }

    /// Centres the block vertically in `height`, or keeps its own height if that is more.
    pub(super) fn at_least(self, height: f32) -> Self {
        let height = height.max(self.height);
        self.centred_in(height)
    }

    pub(super) fn height(&self) -> f32 {
        self.height
    }

    pub(super) fn shapes(&self) -> &[PlacedShape] {
        &self.shapes
    }

    pub(super) fn missing_characters(&self) -> impl Iterator<Item = &str> {
        let lines = self.shapes.iter().filter_map(|placed| match &placed.shape {
            Shape::Text(line) | Shape::TurnedText(line) => Some(line),
            Shape::Rectangle { .. } | Shape::Logo { .. } => None,
        });
        lines.flat_map(Line::missing_characters)
    }
}
