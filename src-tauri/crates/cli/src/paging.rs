//! Whole lists, which the club hands out a page at a time.

use gyoji_club::rules::{Page, Slice};

pub(crate) fn every_row<T>(page: impl Fn(Slice) -> Page<T>) -> Vec<T> {
    let mut rows = Vec::new();
    loop {
        let next = page(Slice { offset: rows.len().try_into().unwrap_or(u32::MAX), limit: u32::MAX });
        if next.rows.is_empty() {
            return rows;
        }
        rows.extend(next.rows);
    }
}
