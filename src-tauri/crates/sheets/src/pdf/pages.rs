//! Filling pages from the top, and turning them.

use std::mem;

use super::block::Block;
use super::theme::WIDE_GAP;

const GUTTER: f32 = 24.0;

/// The space between the margins, page after page.
pub(super) struct Pages {
    width: f32,
    height: f32,
    /// What each page after the first begins with.
    running_head: Block,
    full: Vec<Block>,
    current: Block,
}

impl Pages {
    pub(super) fn new(width: f32, height: f32, masthead: Block, running_head: Block) -> Self {
        Self { width, height, running_head, full: Vec::new(), current: masthead }
    }

    pub(super) fn width(&self) -> f32 {
        self.width
    }

    /// The width of each of `count` columns.
    pub(super) fn column_width(&self, count: usize) -> f32 {
        self.column_step(count) - GUTTER
    }

    /// From the left of one of `count` columns to the left of the next.
    pub(super) fn column_step(&self, count: usize) -> f32 {
        (self.width + GUTTER) / count as f32
    }

    /// The height left on this page.
    pub(super) fn space_left(&self) -> f32 {
        self.height - self.current.height()
    }

    /// Adds a block whole, on a new page if need be.
    pub(super) fn push(&mut self, block: Block) {
        self.make_space(block.height());
        self.current = mem::take(&mut self.current).then(block);
    }

    /// Ends a section. The space is not carried over to a new page.
    pub(super) fn gap(&mut self) {
        self.current = mem::take(&mut self.current).then(Block::space(WIDE_GAP));
    }

    /// Turns the page unless `height` is left on it.
    pub(super) fn make_space(&mut self, height: f32) {
        if height > self.space_left() {
            self.turn();
        }
    }

    /// Fills `columns` columns with the rows, over as many pages as they need, with `header` at the top of each column.
    pub(super) fn list(&mut self, header: &Block, rows: Vec<Block>, columns: usize) {
        let mut rows = rows.into_iter();
        while let Some(next) = rows.as_slice().first() {
            self.make_space(header.height() + next.height());
            let lengths = level_columns(rows.as_slice(), columns, self.space_left() - header.height());
            let filled =
                lengths.into_iter().map(|length| header.clone().then(Block::stack(rows.by_ref().take(length))));
            let step = self.column_step(columns);
            self.current = mem::take(&mut self.current).then(Block::across(filled, step));
            if !rows.as_slice().is_empty() {
                self.turn();
            }
        }
    }

    pub(super) fn finish(mut self) -> Vec<Block> {
        self.full.push(self.current);
        self.full
    }

    fn turn(&mut self) {
        self.full.push(mem::replace(&mut self.current, self.running_head.clone()));
    }
}

/// How many rows go in each column of one page. Where the list ends, the columns are as short as they can be.
fn level_columns(rows: &[Block], columns: usize, height: f32) -> Vec<usize> {
    let fill = |limit| runs(rows, limit).take(columns).collect::<Vec<_>>();
    let holds_all = |lengths: &Vec<usize>| lengths.iter().sum::<usize>() == rows.len();
    let fullest = fill(height);
    if !holds_all(&fullest) {
        return fullest;
    }
    bottoms(rows).take_while(|&bottom| bottom <= height).map(fill).find(holds_all).unwrap_or(fullest)
}

/// The lengths of successive runs of rows that each fit in `height`. A row that is too tall is a run by itself.
pub(super) fn runs(mut rows: &[Block], height: f32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let length = bottoms(rows).take_while(|&bottom| bottom <= height).count().max(1);
        rows = rows.get(length..)?;
        Some(length)
    })
}

fn bottoms(rows: &[Block]) -> impl Iterator<Item = f32> {
    rows.iter().scan(0.0, |bottom, row| {
        *bottom += row.height();
        Some(*bottom)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rows(count: usize) -> Vec<Block> {
        vec![Block::space(10.0); count]
    }

    #[test]
    fn columns_are_full_while_the_list_goes_on() {
        assert_eq!(level_columns(&rows(50), 2, 105.0), [10, 10]);
    }

    #[test]
    fn columns_are_level_where_the_list_ends() {
        assert_eq!(level_columns(&rows(11), 2, 105.0), [6, 5]);
    }

    #[test]
    fn a_row_taller_than_the_page_still_moves_the_list_on() {
        assert_eq!(level_columns(&rows(3), 1, 5.0), [1]);
    }
}
