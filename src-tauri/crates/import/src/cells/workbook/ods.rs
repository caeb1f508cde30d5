//! OpenDocument spreadsheets, as LibreOffice saves them.
//!
//! The file holds each cell's text as it is shown. calamine gives only the value behind it, and no hidden rows, so the
//! XML is read here.

use std::collections::HashSet;
use std::io::BufRead;

use quick_xml::Reader;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};

use super::archive::{Archive, attribute, attributes};
use super::book::{Book, Markup, Merge, SHEETS_OFFERED, Sheet, unreadable};
use super::sheet::{Extent, SheetRows};
use crate::cells::options::ReadOptions;
use crate::cells::row::{Row, is_padding};
use crate::error::RosterError;

const CONTENT: &str = "content.xml";
const MAX_COLUMNS: u32 = 16_384;
/// A limit on a run of spaces, since one element can stand for any number of them.
const MAX_SPACES: u32 = 20;
/// The attributes that hold a cell's value. They are used when a program has written no text for the cell.
const VALUES: [&str; 5] = ["string-value", "value", "date-value", "time-value", "boolean-value"];

type Result<T> = std::result::Result<T, RosterError>;

pub(super) struct Ods<'a>(pub(super) Archive<'a>);

impl Ods<'_> {
    pub(super) fn is_in(archive: &Archive) -> bool {
        archive.has(CONTENT)
    }

    fn content<'r>(&mut self, options: &'r ReadOptions) -> Result<Content<'r, impl BufRead>> {
        let (mut xml, size) = self.0.xml(CONTENT)?;
        xml.config_mut().expand_empty_elements = true;
        Ok(Content { xml, size, options, buffer: Vec::new(), hiding_styles: HashSet::new(), is_spreadsheet: false })
    }
}

impl Book for Ods<'_> {
    fn samples(&mut self, options: &ReadOptions) -> Result<Vec<(String, Vec<Row>)>> {
        let (mut content, mut samples) = (self.content(options)?, Vec::new());
        while samples.len() < SHEETS_OFFERED
            && let Some((name, is_hidden)) = content.next_sheet()?
        {
            if !is_hidden {
                samples.push((name, content.sheet(Extent::Sample)?.rows));
            }
        }
        Ok(samples)
    }

    fn sheet(&mut self, wanted: &str, options: &ReadOptions) -> Result<Option<Sheet>> {
        let mut content = self.content(options)?;
        while let Some((name, _)) = content.next_sheet()? {
            if name == wanted {
                return content.sheet(Extent::Whole).map(Some);
            }
        }
        Ok(None)
    }
}

struct Content<'r, Source> {
    xml: Reader<Source>,
    size: u64,
    options: &'r ReadOptions<'r>,
    buffer: Vec<u8>,
    /// The styles that hide a worksheet. ODS marks a hidden one only through its style.
    hiding_styles: HashSet<String>,
    /// Whether the file has proved to be a spreadsheet. A text document has the same parts, and may have tables too.
    is_spreadsheet: bool,
}

/// One element, which stands for `repeats` equal cells side by side.
struct Cell {
    column: u32,
    repeats: u32,
    rows_spanned: u32,
    text: String,
    is_error: bool,
}

impl<Source: BufRead> Content<'_, Source> {
    /// Moves to the beginning of the next sheet, and gives its name and whether it is hidden.
    fn next_sheet(&mut self) -> Result<Option<(String, bool)>> {
        let mut style = String::new();
        loop {
            self.options.report(0, 0)?;
            self.buffer.clear();
            let element = match self.xml.read_event_into(&mut self.buffer).map_err(unreadable)? {
                Event::Start(element) => element,
                Event::Eof if self.is_spreadsheet => return Ok(None),
                Event::Eof => return Err(RosterError::RosterIsWorkbook),
                _ => continue,
            };
            let text = |name| attribute(&element, name).unwrap_or_default().into_owned();
            match element.local_name().as_ref() {
                "style" => style = text("name"),
                "table-properties" if text("display") == "false" => self.hiding_styles.extend([style.clone()]),
                "spreadsheet" => self.is_spreadsheet = true,
                "table" if self.is_spreadsheet => {
                    return Ok(Some((text("name"), self.hiding_styles.contains(&text("style-name")))));
                }
                _ => {}
            }
        }
    }

    fn sheet(&mut self, extent: Extent) -> Result<Sheet> {
        let (mut rows, mut markup, mut next_line) = (SheetRows::new(extent), Markup::default(), 1u32);
        while rows.wants_more()
            && let Some(row) = self.next_element(&["table-row"], "table")?
        {
            self.options.report(self.xml.buffer_position(), if extent == Extent::Whole { self.size } else { 0 })?;
            let lines = next_line..next_line.saturating_add(count(&row, "number-rows-repeated"));
            next_line = lines.end;
            let cells = self.cells()?;
            // The empty rows at the end are one element, repeated a million times.
            if cells.is_empty() {
                continue;
            }
            for line in lines {
                if matches!(attribute(&row, "visibility").as_deref(), Some("collapse" | "filter")) {
                    markup.hidden_lines.push(line);
                }
                for cell in &cells {
                    for column in (cell.column..cell.column + cell.repeats).map(|column| column as usize) {
                        rows.push(line, column, &cell.text, cell.is_error)?;
                        let last_line = line.saturating_add(cell.rows_spanned - 1);
                        markup.merges.extend((last_line > line).then_some(Merge { column, line, last_line }));
                    }
                }
                if !rows.wants_more() {
                    break;
                }
            }
        }
        Ok(Sheet { rows: rows.finish()?, markup })
    }

    /// The filled cells of the row that has just begun.
    fn cells(&mut self) -> Result<Vec<Cell>> {
        let (mut cells, mut column) = (Vec::new(), 0);
        while let Some(cell) = self.next_element(&["table-cell", "covered-table-cell"], "table-row")? {
            let repeats = count(&cell, "number-columns-repeated").min(MAX_COLUMNS - column);
            let mut text = self.text()?;
            if text.is_empty() {
                text = VALUES.iter().find_map(|name| attribute(&cell, name)).unwrap_or_default().into();
            }
            // What lies under a merged cell is not shown.
            if repeats > 0 && cell.local_name().as_ref() == "table-cell" && !text.chars().all(is_padding) {
                let is_error = attributes(&cell, "value-type").any(|kind| kind == "error");
                cells.push(Cell { column, repeats, rows_spanned: count(&cell, "number-rows-spanned"), text, is_error });
            }
            column += repeats;
        }
        Ok(cells)
    }

    /// The paragraphs of the cell that has just begun, without its comment, its drawings or the readings above its
    /// kanji.
    fn text(&mut self) -> Result<String> {
        let (mut text, mut depth, mut skipped) = (String::new(), 0u32, Vec::new());
        loop {
            self.buffer.clear();
            match self.xml.read_event_into(&mut self.buffer).map_err(unreadable)? {
                Event::Start(element) => {
                    match (depth, element.local_name().as_ref()) {
                        (0, "p") if text.is_empty() => {}
                        (0, "p") | (1.., "line-break") => text.push('\n'),
                        (0, _) | (_, "ruby-text") => {
                            self.xml.read_to_end_into(element.name(), &mut skipped).map_err(unreadable)?;
                            continue;
                        }
                        (_, "s") => text.extend((0..count(&element, "c").min(MAX_SPACES)).map(|_| ' ')),
                        (_, "tab") => text.push('\t'),
                        _ => {}
                    }
                    depth += 1;
                }
                Event::End(_) if depth == 0 => return Ok(text),
                Event::End(_) => depth -= 1,
                Event::Text(part) if depth > 0 => text.push_str(&part.xml10_content()),
                Event::GeneralRef(entity) if depth > 0 => match entity.resolve_char_ref().map_err(unreadable)? {
                    Some(character) => text.push(character),
                    None => text.push_str(resolve_xml_entity(&entity).ok_or(RosterError::RosterIsWorkbook)?),
                },
                Event::Eof => return Err(RosterError::RosterIsWorkbook),
                _ => {}
            }
        }
    }

    /// Moves into the next element with one of these names. `None` where `parent` ends.
    fn next_element(&mut self, names: &[&str], parent: &str) -> Result<Option<BytesStart<'static>>> {
        loop {
            self.buffer.clear();
            match self.xml.read_event_into(&mut self.buffer).map_err(unreadable)? {
                Event::Start(it) if names.contains(&it.local_name().as_ref()) => return Ok(Some(it.into_owned())),
                Event::End(it) if it.local_name().as_ref() == parent => return Ok(None),
                Event::Eof => return Err(RosterError::RosterIsWorkbook),
                _ => {}
            }
        }
    }
}

/// An attribute that holds a count, which is at least 1.
fn count(element: &BytesStart, name: &str) -> u32 {
    attribute(element, name).and_then(|count| count.parse().ok()).unwrap_or(1).max(1)
}
