//! The hidden rows of an XLSX sheet, which calamine does not report, and its merged cells.

use quick_xml::events::{BytesStart, Event};

use super::archive::{Archive, attribute};
use super::book::{Markup, Merge, unreadable};
use crate::cells::options::ReadOptions;
use crate::error::RosterError;

pub(super) fn read(archive: &mut Archive, sheet: &str, options: &ReadOptions) -> Result<Markup, RosterError> {
    let path = path_of(archive, sheet)?;
    let (mut markup, mut line) = (Markup::default(), 0u32);
    for_each_element(archive, &path, |element| {
        match element.local_name().as_ref() {
            "row" => {
                options.report(0, 0)?;
                line = attribute(element, "r").and_then(|line| line.parse().ok()).unwrap_or(line.saturating_add(1));
                if matches!(attribute(element, "hidden").as_deref(), Some("1" | "true")) {
                    markup.hidden_lines.push(line);
                }
            }
            "mergeCell" => markup.merges.extend(attribute(element, "ref").and_then(|range| merge(&range))),
            _ => {}
        }
        Ok(())
    })?;
    Ok(markup)
}

/// Finds a worksheet's part in the archive. The package points to its workbook, and the workbook to its worksheets.
fn path_of(archive: &mut Archive, sheet: &str) -> Result<String, RosterError> {
    let is_workbook =
        |element: &BytesStart| attribute(element, "Type").is_some_and(|it| it.ends_with("/officeDocument"));
    let workbook = find(archive, "_rels/.rels", is_workbook, "Target")?;
    let workbook = workbook.trim_start_matches('/');
    let (folder, file) = workbook.split_at(workbook.rfind('/').map_or(0, |slash| slash + 1));

    let has = |element: &BytesStart, name, value: &str| attribute(element, name).is_some_and(|it| it == value);
    let id = find(archive, workbook, |it| it.local_name().as_ref() == "sheet" && has(it, "name", sheet), "id")?;
    let target = find(archive, &format!("{folder}_rels/{file}.rels"), |it| has(it, "Id", &id), "Target")?;
    Ok(target.strip_prefix('/').map_or_else(|| format!("{folder}{target}"), str::to_owned))
}

/// An attribute of the first element that fits.
fn find(
    archive: &mut Archive,
    path: &str,
    fits: impl Fn(&BytesStart) -> bool,
    name: &str,
) -> Result<String, RosterError> {
    let mut found = None;
    for_each_element(archive, path, |element| {
        if found.is_none() && fits(element) {
            found = attribute(element, name).map(String::from);
        }
        Ok(())
    })?;
    found.ok_or(RosterError::RosterIsWorkbook)
}

fn for_each_element(
    archive: &mut Archive,
    path: &str,
    mut visit: impl FnMut(&BytesStart) -> Result<(), RosterError>,
) -> Result<(), RosterError> {
    let ((mut xml, _), mut buffer) = (archive.xml(path)?, Vec::new());
    loop {
        match xml.read_event_into(&mut buffer).map_err(unreadable)? {
            Event::Start(element) | Event::Empty(element) => visit(&element)?,
            Event::Eof => return Ok(()),
            _ => {}
        }
        buffer.clear();
    }
}

/// Parses a range such as `B2:B4`.
fn merge(range: &str) -> Option<Merge> {
    let (first, last) = range.split_once(':')?;
    let (letters, line) = first.split_at(first.find(|c: char| !c.is_ascii_uppercase())?);
    let column = letters.bytes().try_fold(0u16, |sum, it| sum.checked_mul(26)?.checked_add((it - b'A' + 1).into()))?;
    let last_line = last.trim_start_matches(|c: char| c.is_ascii_uppercase()).parse().ok()?;
    Some(Merge { column: column.checked_sub(1)?.into(), line: line.parse().ok()?, last_line })
}
