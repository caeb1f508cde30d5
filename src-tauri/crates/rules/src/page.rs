//! Long lists reach a window a page at a time.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::count;

const MAX_PAGE_ROWS: u32 = 500;

/// The part of a list that is asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Type)]
pub struct Slice {
    pub offset: u32,
    pub limit: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Page<T> {
    pub total: u32,
    pub rows: Vec<T>,
}

impl Slice {
    /// Builds only the rows that fall inside the slice.
    pub fn of<I, T>(self, items: I, row: impl FnMut(I::Item) -> T) -> Page<T>
    where
        I: IntoIterator<IntoIter: ExactSizeIterator>,
    {
        let items = items.into_iter();
        let total = count(items.len());
        let rows = items.skip(self.offset as usize).take(self.limit.min(MAX_PAGE_ROWS) as usize).map(row).collect();
        Page { total, rows }
    }
}
