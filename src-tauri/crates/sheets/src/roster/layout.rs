//! Finding a list's separator and header from its first rows.

use std::cmp::Reverse;

use super::RosterError;
use super::columns::Columns;
use super::field::Field;
use super::records::{Record, records};

/// Of equals the last wins, because names hold commas more often than semicolons, and those more often than tabs.
const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];
/// Never occurs in text, so every line is one cell.
const NO_SEPARATOR: u8 = 0;

const SAMPLE_BYTES: usize = 64 * 1024;
const SAMPLE_ROWS: usize = 50;

pub(super) struct Layout {
    pub separator: u8,
    pub columns: Columns,
    header: Option<Record>,
}

impl Layout {
    pub(super) fn of(text: &str) -> Result<Self, RosterError> {
        let opening = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
        let samples = SEPARATORS.map(|separator| Sample::of(opening, separator));
        let headed = samples.iter().filter_map(|sample| Some((sample, sample.header()?)));
        match headed.max_by_key(|(_, header)| (headings(header).count(), header.width())) {
            Some((sample, header)) => Self::with_header(sample, header),
            None => Self::without_header(&samples),
        }
    }

    /// Not a title, the header, or the header again where two lists were joined.
    pub(super) fn is_data(&self, record: &Record) -> bool {
        match &self.header {
            Some(header) => record.line > header.line && !record.filled_cells().eq(header.filled_cells()),
            None => !is_separator_hint(record),
        }
    }

    fn with_header(sample: &Sample, header: &Record) -> Result<Self, RosterError> {
        // One known word is weak evidence: "player" may be somebody's note, with more people above it.
        let mut above = sample.records.iter().take_while(|record| record.line < header.line);
        let width = header.filled_cells().count().max(2);
        if headings(header).count() == 1 && above.any(|record| record.filled_cells().count() >= width) {
            return Err(RosterError::RosterAmbiguousHeader { line: header.line });
        }
        // Under a lone heading, "D'Angelo, René" is one name.
        let separator = if header.width() == 1 { NO_SEPARATOR } else { sample.separator };
        Ok(Self { separator, columns: Columns::named_by(header)?, header: Some(header.clone()) })
    }

    fn without_header(samples: &[Sample]) -> Result<Self, RosterError> {
        let likeliest = samples.iter().max_by_key(|sample| sample.split_records().count());
        let separator = match likeliest.and_then(|sample| Some((sample, sample.split_records().next()?))) {
            None => NO_SEPARATOR,
            Some((sample, first)) if sample.split_records().count() * 2 <= sample.records.len() => {
                return Err(RosterError::RosterAmbiguousSeparator { line: first.line });
            }
            Some((sample, _)) => match sample.possible_title() {
                Some(title) => return Err(RosterError::RosterAmbiguousHeader { line: title.line }),
                None => sample.separator,
            },
        };
        Ok(Self { separator, columns: Columns::without_header(), header: None })
    }
}

/// The first rows, as one separator would split them.
struct Sample {
    separator: u8,
    records: Vec<Record>,
}

impl Sample {
    fn of(text: &str, separator: u8) -> Self {
        let records = records(text, separator).filter(|record| !is_separator_hint(record)).take(SAMPLE_ROWS);
        Self { separator, records: records.collect() }
    }

    /// The first row with the most headings among those that name a name column.
    /// Failing that, the first row of several cells, if it has any heading: it is a header that lacks one.
    fn header(&self) -> Option<&Record> {
        let with_name = self.records.iter().filter(|record| headings(record).any(Field::is_name));
        with_name.min_by_key(|record| Reverse(headings(record).count())).or_else(|| {
            let first = self.records.iter().find(|record| record.filled_cells().count() > 1)?;
            headings(first).next().map(|_| first)
        })
    }

    /// A lone cell at the top, set apart from the rows below by its shape or by a blank line.
    fn possible_title(&self) -> Option<&Record> {
        let [first, second, ..] = self.records.as_slice() else { return None };
        let is_set_apart = first.width() == 1 || second.line > first.line + 1;
        (first.filled_cells().count() == 1 && is_set_apart).then_some(first)
    }

    fn split_records(&self) -> impl Iterator<Item = &Record> {
        self.records.iter().filter(|record| record.width() > 1)
    }
}

fn headings(record: &Record) -> impl Iterator<Item = Field> {
    record.filled_cells().filter_map(Field::headed)
}

/// The `sep=;` with which some programs begin a file, for Excel's sake.
fn is_separator_hint(record: &Record) -> bool {
    record.line == 1 && record.cell(0).starts_with("sep=")
}
