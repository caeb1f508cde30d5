//! Gathering a sheet's cells into rows.

use calamine::DataRef;

use super::archive::UNPACKS_TOO_LARGE;
use super::number_format::NumberFormat;
use crate::cells::decode::with_plain_line_ends;
use crate::cells::row::Row;
use crate::cells::row_list::RowList;
use crate::error::RosterError;
use crate::limits::{MAX_UNPACKED_BYTES, SAMPLE_BYTES, SAMPLE_ROWS};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extent {
    /// Only the first rows, which are enough to find a header.
    Sample,
    Whole,
}

pub(super) struct SheetRows {
    extent: Extent,
    finished: RowList,
    current: Row,
    text_bytes: u64,
}

impl SheetRows {
    pub(super) fn new(extent: Extent) -> Self {
        Self { extent, finished: RowList::default(), current: Row::new(0), text_bytes: 0 }
    }

    pub(super) fn wants_more(&self) -> bool {
        self.extent == Extent::Whole || (self.finished.len() < SAMPLE_ROWS && self.text_bytes < SAMPLE_BYTES as u64)
    }

    /// A cell as calamine gives it, with its row and column counted from 0.
    pub(super) fn push_value(
        &mut self,
        (row, column): (u32, u32),
        value: &DataRef,
        format: &NumberFormat,
    ) -> Result<(), RosterError> {
        let mut push = |text: &str, is_error| self.push(row.saturating_add(1), column as usize, text, is_error);
        match value {
            DataRef::Empty => Ok(()),
            DataRef::SharedString(text) => push(text, false),
            DataRef::String(text) | DataRef::DurationIso(text) => push(text, false),
            DataRef::DateTimeIso(text) => push(&text.trim_end_matches("T00:00:00").replace('T', " "), false),
            DataRef::Int(number) => push(&format.show(*number as f64), false),
            DataRef::Float(number) => push(&format.show(*number), false),
            DataRef::DateTime(moment) => push(&format.show(moment.as_f64()), false),
            DataRef::Bool(truth) => push(if *truth { "TRUE" } else { "FALSE" }, false),
            DataRef::Error(error) => push(&error.to_string(), true),
        }
    }

    /// Cells must be pushed row by row, from left to right.
    pub(super) fn push(&mut self, line: u32, column: usize, text: &str, is_error: bool) -> Result<(), RosterError> {
        if text.is_empty() || !self.wants_more() {
            return Ok(());
        }
        // The text is counted per cell, since a small file can share one long text among many cells.
        self.text_bytes += text.len() as u64;
        if self.text_bytes > MAX_UNPACKED_BYTES {
            return Err(UNPACKS_TOO_LARGE);
        }
        if (line, column) < (self.current.line, self.current.width) {
            return Err(RosterError::RosterIsWorkbook);
        }
        if line > self.current.line {
            self.finish_row(line)?;
        }
        if text.contains('\r') {
            self.current.push(column, &with_plain_line_ends(text), is_error);
        } else {
            self.current.push(column, text, is_error);
        }
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<Vec<Row>, RosterError> {
        self.finish_row(0)?;
        Ok(self.finished.into_vec())
    }

    fn finish_row(&mut self, next_line: u32) -> Result<(), RosterError> {
        let row = std::mem::replace(&mut self.current, Row::new(next_line));
        if row.is_empty() { Ok(()) } else { self.finished.push(row) }
    }
}
