//! From an XLSX workbook to rows of cells.

use std::io::{self, Cursor, Read};

use calamine::{Data, DataRef, ExcelDateTime, Reader as _, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::decode::with_plain_line_ends;
use super::{MAX_UNPACKED_BYTES, Reader, RosterError, Row, SAMPLE_ROWS, Table, megabytes, within_limits};

/// Zip, which holds XLSX, ODS and Numbers files, and the container of XLS and of workbooks with a password.
const SIGNATURES: [&[u8]; 2] = [b"PK\x03\x04", b"\xD0\xCF\x11\xE0"];
const SHEETS_OFFERED: usize = 100;
const UNPACKS_TOO_LARGE: RosterError =
    RosterError::RosterUnpacksTooLarge { limit_megabytes: megabytes(MAX_UNPACKED_BYTES) };

type Book<'a> = Xlsx<Cursor<&'a [u8]>>;

pub(super) fn is_one(bytes: &[u8]) -> bool {
    SIGNATURES.iter().any(|signature| bytes.starts_with(signature))
}

impl Reader<'_> {
    pub(super) fn workbook(&self, bytes: &[u8]) -> Result<Table, RosterError> {
        self.check_unpacked_size(bytes)?;
        let mut book = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
        let shown = book.sheets_metadata().iter();
        let shown = shown.filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible);
        let sheets: Vec<String> = shown.map(|sheet| sheet.name.clone()).take(SHEETS_OFFERED).collect();
        let (sheet, doubt) = match self.sheet {
            Some(name) if book.sheet_names().iter().any(|sheet| sheet == name) => (name.to_owned(), None),
            Some(name) => return Err(RosterError::RosterNoSuchSheet { text: name.to_owned() }),
            None => self.likeliest_sheet(&mut book, &sheets)?,
        };
        let mut rows = within_limits(self.rows(&mut book, &sheet)?)?;
        // Every row of a sheet is as wide as the widest, as it is when the sheet is saved as text.
        let width = rows.iter().map(|row| row.width).max().unwrap_or(0);
        rows.iter_mut().for_each(|row| row.width = width);
        Ok(Table { rows, separator: None, sheet: Some(sheet), sheets, doubt })
    }

    /// An archive may understate its sizes, so each part is also unpacked, into nothing.
    fn check_unpacked_size(&self, bytes: &[u8]) -> Result<(), RosterError> {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
        let mut left = MAX_UNPACKED_BYTES;
        for index in 0..archive.len() {
            self.report(0, 0)?;
            let part = archive.by_index(index).map_err(unreadable)?;
            if part.size() > left {
                return Err(UNPACKS_TOO_LARGE);
            }
            let size = io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(unreadable)?;
            left = left.checked_sub(size).ok_or(UNPACKS_TOO_LARGE)?;
        }
        Ok(())
    }

    /// The first with a header, or else the first with anything in it.
    fn likeliest_sheet(
        &self,
        book: &mut Book,
        sheets: &[String],
    ) -> Result<(String, Option<RosterError>), RosterError> {
        let (mut headed, mut filled) = (Vec::new(), Vec::new());
        for sheet in sheets {
            let sample: Vec<Row> = self.rows(book, sheet)?.take(SAMPLE_ROWS).collect::<Result<_, _>>()?;
            headed.extend((self.header)(&sample).map(|_| sheet));
            filled.extend(sample.first().map(|_| sheet));
        }
        let mut likely = if headed.is_empty() { filled } else { headed }.into_iter().cloned();
        let first = likely.next().ok_or(RosterError::RosterEmpty)?;
        let doubt = likely.next().map(|second| RosterError::RosterAmbiguousSheets { first: first.clone(), second });
        Ok((first, doubt))
    }

    /// Cell by cell: calamine's ranges are dense, and one far-away cell would make a range of gigabytes.
    fn rows(
        &self,
        book: &mut Book,
        sheet: &str,
    ) -> Result<impl Iterator<Item = Result<Row, RosterError>>, RosterError> {
        let mut cells = book.worksheet_cells_reader(sheet).map_err(unreadable)?;
        let last_line = u64::from(cells.dimensions().end.0);
        let (mut row, mut text_bytes, mut has_ended) = (Row::new(0), 0, false);
        let mut next_row = move || {
            while !has_ended {
                let Some(cell) = cells.next_cell().map_err(unreadable)? else {
                    has_ended = true;
                    return Ok((!row.is_empty()).then(|| row.clone()));
                };
                let (index, column) = cell.get_position();
                self.report(index.into(), last_line)?;
                let (line, column, text) = (index.saturating_add(1), column as usize, text_of(cell.get_value()));
                if text.is_empty() {
                    continue;
                }
                // Many cells may share one long text, which the archive holds once.
                text_bytes += text.len() as u64;
                if text_bytes > MAX_UNPACKED_BYTES {
                    return Err(UNPACKS_TOO_LARGE);
                }
                if (line, column) < (row.line, row.width) {
                    return Err(RosterError::RosterIsWorkbook);
                }
                let finished = (line > row.line).then(|| std::mem::replace(&mut row, Row::new(line)));
                row.push(column, &text);
                if let Some(finished) = finished.filter(|row| !row.is_empty()) {
                    return Ok(Some(finished));
                }
            }
            Ok(None)
        };
        Ok(std::iter::from_fn(move || next_row().transpose()))
    }
}

fn unreadable(_: impl std::error::Error) -> RosterError {
    RosterError::RosterIsWorkbook
}

fn text_of(value: &DataRef) -> String {
    match value {
        DataRef::SharedString(text) => with_plain_line_ends(text),
        DataRef::String(text) => with_plain_line_ends(text),
        // A spreadsheet shows 15 digits, and so hides the error in 0.1 + 0.2.
        DataRef::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        DataRef::Bool(truth) => truth.to_string().to_uppercase(),
        DataRef::DateTime(moment) => date_or_time(moment),
        other => Data::from(other.clone()).to_string(),
    }
}

fn date_or_time(moment: &ExcelDateTime) -> String {
    const DAYS_TO_YEAR_10000: f64 = 2_958_466.0;
    let days = moment.as_f64();
    if !(0.0..DAYS_TO_YEAR_10000).contains(&days) {
        return days.to_string();
    }
    let is_time_alone = moment.is_duration() || days < 1.0;
    let seconds = (if is_time_alone { days } else { days.fract() } * 86_400.0).round() as u64;
    let time = match (seconds / 3_600, seconds / 60 % 60, seconds % 60) {
        (hours, minutes, 0) => format!("{hours}:{minutes:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    };
    let (year, month, day, ..) = moment.to_ymd_hms_milli();
    match seconds {
        _ if is_time_alone => time,
        0 => format!("{year}-{month:02}-{day:02}"),
        _ => format!("{year}-{month:02}-{day:02} {time}"),
    }
}
