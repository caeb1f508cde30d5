//! Cutting the input into lines of bounded length.

use std::io::{self, BufRead, Read};

use crate::error::Fault;

/// With the line's ending. The largest stack for each of 25,000 players takes little more than half of this.
const MAX_LINE_BYTES: usize = 2 * 1024 * 1024;
const BYTE_ORDER_MARK: char = '\u{feff}';

pub(super) struct Input<R> {
    reader: R,
    line: Vec<u8>,
}

impl<R: BufRead> Input<R> {
    pub(super) fn new(reader: R) -> Self {
        Self { reader, line: Vec::with_capacity(MAX_LINE_BYTES) }
    }

    /// `None` at the end. A [`Fault`] spoils only its own line.
    pub(super) fn next_line(&mut self) -> io::Result<Option<Result<&str, Fault>>> {
        self.line.clear();
        let length = self.reader.by_ref().take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut self.line)?;
        if length == 0 {
            return Ok(None);
        }
        let was_cut = length == MAX_LINE_BYTES && !self.line.ends_with(b"\n");
        if was_cut && self.reader.skip_until(b'\n')? > 0 {
            return Ok(Some(Err(Fault::LineTooLong { max_bytes: MAX_LINE_BYTES })));
        }
        Ok(Some(text(&self.line)))
    }
}

fn text(line: &[u8]) -> Result<&str, Fault> {
    let text = str::from_utf8(line).map_err(|error| Fault::MalformedLine { detail: error.to_string() })?;
    Ok(text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text).trim_ascii_end())
}
