//! The number formats and hidden rows of an XLS workbook, which calamine does not report.
//!
//! The workbook is a stream of records, each with a type, a length and that many bytes. The constants below have the
//! names that Microsoft's specification, MS-XLS, gives the types.

use std::collections::HashMap;
use std::io::{Cursor, Read};

use encoding_rs::{Encoding, UTF_16LE, WINDOWS_1252, mem::decode_latin1};

use super::book::unreadable;
use super::number_format::NumberFormat;
use crate::error::RosterError;

const BOF: u16 = 0x0809;
const EOF: u16 = 0x000A;
const CODE_PAGE: u16 = 0x0042;
const FORMAT: u16 = 0x041E;
const XF: u16 = 0x00E0;
const BOUND_SHEET: u16 = 0x0085;
const ROW: u16 = 0x0208;
const NUMBER: u16 = 0x0203;
const RK: u16 = 0x027E;
const MUL_RK: u16 = 0x00BD;
const FORMULA: u16 = 0x0006;

/// The version in the first record since Excel 97, whose text is Unicode.
const BIFF8: u16 = 0x0600;
const ROW_IS_HIDDEN: u16 = 0x0020;

pub(super) struct Records {
    stream: Vec<u8>,
    sheet_offsets: Vec<usize>,
    /// The number format of each style, by the style's index.
    formats: Vec<NumberFormat>,
    general: NumberFormat,
}

#[derive(Default)]
pub(super) struct SheetRecords {
    pub(super) hidden_lines: Vec<u32>,
    /// The style of each cell that may hold a number, by row and column.
    styles: HashMap<(u32, u32), u16>,
}

impl Records {
    pub(super) fn read(bytes: &[u8], is_from_1904: bool) -> Result<Self, RosterError> {
        let (mut file, mut stream) = (cfb::CompoundFile::open(Cursor::new(bytes)).map_err(unreadable)?, Vec::new());
        let part = file.open_stream("Workbook").or_else(|_| file.open_stream("Book"));
        part.and_then(|mut part| part.read_to_end(&mut stream)).map_err(unreadable)?;

        let (mut codes, mut format_ids, mut sheet_offsets) = (HashMap::new(), Vec::new(), Vec::new());
        let (mut is_unicode, mut code_page) = (true, WINDOWS_1252);
        for (kind, data) in records(&stream) {
            match kind {
                BOF => is_unicode = word(data, 0) == Some(BIFF8),
                CODE_PAGE => code_page = word(data, 0).and_then(codepage::to_encoding).unwrap_or(code_page),
                FORMAT if is_unicode => codes.extend(word(data, 0).zip(data.get(2..).and_then(unicode_text))),
                FORMAT => codes.extend(word(data, 0).zip(data.get(3..).map(|text| decoded(text, code_page)))),
                XF => format_ids.push(word(data, 2).unwrap_or(0)),
                BOUND_SHEET => sheet_offsets.push(data.first_chunk().map_or(0, |at| u32::from_le_bytes(*at) as usize)),
                _ => {}
            }
        }
        // A cell names its style in 16 bits.
        let styles = format_ids.into_iter().take(1 << 16);
        let formats = styles.map(|id| NumberFormat::new(id.into(), codes.get(&id).map(String::as_str), is_from_1904));
        Ok(Self { formats: formats.collect(), stream, sheet_offsets, general: NumberFormat::default() })
    }

    pub(super) fn sheet(&self, index: usize) -> Option<SheetRecords> {
        let mut sheet = SheetRecords::default();
        for (kind, data) in records(self.stream.get(*self.sheet_offsets.get(index)?..)?) {
            let (Some(row), Some(column)) = (word(data, 0).map(u32::from), word(data, 2).map(u32::from)) else {
                continue;
            };
            match kind {
                ROW if word(data, 12).is_some_and(|flags| flags & ROW_IS_HIDDEN != 0) => {
                    sheet.hidden_lines.push(row + 1)
                }
                NUMBER | RK | FORMULA => sheet.styles.extend(word(data, 4).map(|style| ((row, column), style))),
                // Neighbouring numbers, each a style and four bytes of value.
                MUL_RK => {
                    let styles = data[4..].chunks_exact(6).filter_map(|cell| word(cell, 0));
                    sheet.styles.extend((column..).map(|column| (row, column)).zip(styles));
                }
                _ => {}
            }
        }
        Some(sheet)
    }

    pub(super) fn format_at(&self, sheet: &SheetRecords, position: (u32, u32)) -> &NumberFormat {
        sheet.styles.get(&position).and_then(|&style| self.formats.get(usize::from(style))).unwrap_or(&self.general)
    }
}

/// The records of the part that begins here, skipping nested parts such as a worksheet's charts.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    let mut depth = 0u32;
    std::iter::from_fn(move || {
        loop {
            let (kind, length) = (word(stream, 0)?, word(stream, 2)?);
            let data;
            (data, stream) = stream[4..].split_at_checked(length.into())?;
            match kind {
                BOF => depth += 1,
                EOF => depth = depth.checked_sub(1).filter(|&depth| depth > 0)?,
                _ => {}
            }
            if depth == 1 {
                return Some((kind, data));
            }
        }
    })
}

fn word(data: &[u8], at: usize) -> Option<u16> {
    Some(u16::from_le_bytes(*data.get(at..)?.first_chunk()?))
}

/// Reads a string that is stored as a count of characters, a flag, and one or two bytes per character.
fn unicode_text(data: &[u8]) -> Option<String> {
    let (count, is_wide, text) = (usize::from(word(data, 0)?), data.get(2)? & 1 == 1, &data[3..]);
    Some(if is_wide { decoded(text.get(..count * 2)?, UTF_16LE) } else { decode_latin1(text.get(..count)?).into() })
}

fn decoded(bytes: &[u8], encoding: &'static Encoding) -> String {
    encoding.decode_without_bom_handling(bytes).0.into()
}
