//! Rows of cells under shared columns.

use super::block::{Align, Block};
use super::text::{Line, Style};
use super::theme::{GAP, HAIRLINE, INK_RULE, LABEL};

/// Shown in place of a figure that is zero or missing.
pub(super) const DASH: &str = "–";

/// Above and below a cell's text.
const CELL_PADDING: f32 = 1.75;

#[derive(Debug, Clone)]
pub(super) struct Column {
    label: String,
    align: Align,
    width: Width,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Width {
    Points(f32),
    /// This many shares of the width that the fixed columns leave.
    Share(f32),
    /// The column is left out, with its gap.
    Hidden,
}

impl Column {
    pub(super) fn left(label: impl Into<String>, width: Width) -> Self {
        Self { label: label.into(), align: Align::Left, width }
    }

    pub(super) fn right(label: impl Into<String>, width: Width) -> Self {
        Self { label: label.into(), align: Align::Right, width }
    }

    /// As wide as its label and its widest cell, up to `most`. It is left out if every cell is empty.
    pub(super) fn fitted<'a>(label: String, cells: impl Iterator<Item = &'a String>, style: Style, most: f32) -> Self {
        let widths = cells.filter(|cell| !cell.is_empty()).map(|cell| Line::new(cell, style).width());
        let with_label = |widest: f32| Width::Points(widest.max(Line::new(&label, LABEL).width()).ceil().min(most));
        let width = widths.reduce(f32::max).map_or(Width::Hidden, with_label);
        Self::right(label, width)
    }

    pub(super) fn shown_if(self, is_shown: bool) -> Self {
        if is_shown { self } else { Self { width: Width::Hidden, ..self } }
    }

    fn is_shown(&self) -> bool {
        !matches!(self.width, Width::Hidden)
    }
}

pub(super) struct Table<const N: usize> {
    columns: [Column; N],
    column_widths: [f32; N],
    width: f32,
    row_height: f32,
}

impl<const N: usize> Table<N> {
    /// A row is taller than `row_height` only when its text needs it.
    pub(super) fn new(columns: [Column; N], width: f32, row_height: f32) -> Self {
        let (points, shares) = columns.iter().fold((0.0, 0.0), |(points, shares), column| match column.width {
            Width::Points(more) => (points + more + GAP, shares),
            Width::Share(more) => (points + GAP, shares + more),
            Width::Hidden => (points, shares),
        });
        let spare = width + GAP - points;
        let column_widths = columns.each_ref().map(|column| match column.width {
            Width::Points(points) => points,
            Width::Share(share) => spare * share / shares,
            Width::Hidden => 0.0,
        });
        Self { columns, column_widths, width, row_height }
    }

    pub(super) fn header(&self, style: Style) -> Block {
        self.cells(self.columns.each_ref().map(|column| (column.label.as_str(), style)), 0.0)
            .then(Block::rule(self.width, INK_RULE))
    }

    pub(super) fn row(&self, cells: [(&str, Style); N]) -> Block {
        self.unruled_row(cells).then(Block::rule(self.width, HAIRLINE))
    }

    pub(super) fn unruled_row(&self, cells: [(&str, Style); N]) -> Block {
        self.cells(cells, self.row_height)
    }

    fn cells(&self, cells: [(&str, Style); N], least_height: f32) -> Block {
        let cells: [Block; N] = std::array::from_fn(|i| {
            let (text, style) = cells[i];
            let text = if self.columns[i].is_shown() { text } else { "" };
            Block::aligned_text(text, style, self.column_widths[i], self.columns[i].align)
        });
        let height = cells.iter().map(|cell| cell.height() + 2.0 * CELL_PADDING).fold(least_height, f32::max);

        let mut row = Block::space(height);
        let mut x = 0.0;
        let placed = cells.into_iter().zip(self.column_widths).zip(&self.columns);
        for ((cell, width), _) in placed.filter(|(_, column)| column.is_shown()) {
            row = row.with(x, (height - cell.height()) / 2.0, cell);
            x += width + GAP;
        }
        row
    }
}
