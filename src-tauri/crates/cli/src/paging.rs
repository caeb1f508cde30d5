//! Whole lists, which the club hands out a page at a time.

use std::convert::Infallible;

use gyoji_club::rules::{Page, Slice};

pub(crate) fn every_row<T>(page: impl Fn(Slice) -> Page<T>) -> Vec<T> {
    let Ok(rows) = try_every_row(|slice| Ok::<_, Infallible>(page(slice)));
    rows
}

pub(crate) fn try_every_row<T, E>(mut page: impl FnMut(Slice) -> Result<Page<T>, E>) -> Result<Vec<T>, E> {
    let mut rows = Vec::new();
    loop {
        let next = page(Slice { offset: rows.len().try_into().unwrap_or(u32::MAX), limit: u32::MAX })?;
        if next.rows.is_empty() {
            return Ok(rows);
        }
        rows.extend(next.rows);
    }
}
