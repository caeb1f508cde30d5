//! Which cell of a row holds what.

use super::field::Field;
use super::records::Record;
use super::{RosterError, RosterRow};
use crate::formula_guard::unguard;

const BETWEEN_TAGS: [char; 7] = [',', ';', '\n', '、', '､', '，', '；'];

/// `None` is a column that is not read.
#[derive(Debug)]
pub(super) struct Columns(Vec<Option<Field>>);

impl Columns {
    /// The order that quiz scorers already use.
    pub(super) fn without_header() -> Self {
        Self(vec![Some(Field::Name), Some(Field::Note), Some(Field::Affiliation)])
    }

    pub(super) fn named_by(header: &Record) -> Result<Self, RosterError> {
        let mut fields: Vec<Option<Field>> = Vec::new();
        for heading in header.cells() {
            let field = Field::headed(heading);
            let clash = field
                .and_then(|field| fields.iter().position(|earlier| earlier.is_some_and(|it| it.clashes_with(field))));
            if let Some(earlier) = clash {
                let (first, second) = (header.cell(earlier).to_owned(), heading.to_owned());
                return Err(RosterError::RosterAmbiguousColumns { line: header.line, first, second });
            }
            fields.push(field);
        }
        if !fields.iter().flatten().any(|field| field.is_name()) {
            return Err(RosterError::RosterNoNameColumn { line: header.line });
        }
        Ok(Self(fields))
    }

    /// `None` for a row with no name.
    pub(super) fn read(&self, record: &Record) -> Result<Option<RosterRow>, RosterError> {
        // An unquoted separator pushes the rest of its row into the wrong columns.
        if record.cells().skip(self.0.len()).any(|cell| !cell.is_empty()) {
            return Err(RosterError::RosterExtraCells { line: record.line, columns: self.0.len() as u32 });
        }
        let cells = |field| {
            let cells = self.0.iter().zip(record.cells()).filter(move |(column, _)| **column == Some(field));
            cells.map(|(_, cell)| unguard(cell))
        };
        let text = |field| cells(field).next().map(on_one_line).unwrap_or_default();
        let tags = cells(Field::Tags).flat_map(|cell| cell.split(BETWEEN_TAGS)).map(on_one_line);
        let name = match text(Field::Name) {
            name if name.is_empty() => full_name(&text(Field::GivenName), &text(Field::FamilyName)),
            name => name,
        };
        Ok((!name.is_empty()).then(|| RosterRow {
            line: record.line,
            name,
            reading: text(Field::Reading),
            affiliation: text(Field::Affiliation),
            note: text(Field::Note),
            tags: tags.filter(|tag| !tag.is_empty()).collect(),
        }))
    }
}

fn on_one_line(text: &str) -> String {
    text.split(char::is_control).map(str::trim).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

fn full_name(given: &str, family: &str) -> String {
    let parts = if family.starts_with(leads_with_family_name) { [family, given] } else { [given, family] };
    parts.join(" ").trim().to_owned()
}

/// Hiragana, kanji and Hangul. Katakana mostly spells foreign names, which keep their own order.
fn leads_with_family_name(c: char) -> bool {
    matches!(
        c,
        '\u{3041}'..='\u{309F}'
            | '\u{3400}'..='\u{9FFF}'
            | '\u{AC00}'..='\u{D7A3}'
            | '\u{F900}'..='\u{FAFF}'
            | '\u{20000}'..='\u{3FFFF}'
    )
}
