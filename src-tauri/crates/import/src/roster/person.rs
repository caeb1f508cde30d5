//! One person from one row.

use super::RosterRow;
use crate::cells::Row;
use crate::list::{Layout, ListField};

const BETWEEN_TAGS: [char; 7] = [',', ';', '\n', '、', '､', '，', '；'];

/// `None` for a row with no name.
pub(super) fn read(row: &Row, layout: &Layout) -> Option<RosterRow> {
    let cells =
        |field| row.filled().filter(move |&(column, _)| layout.field(column) == Some(field)).map(|(_, cell)| cell);
    let text = |field| cells(field).next().map(on_one_line).unwrap_or_default();
    let tags = cells(ListField::Tags).flat_map(|cell| cell.split(BETWEEN_TAGS)).map(on_one_line);
    let name = match text(ListField::Name) {
        name if name.is_empty() => full_name(&text(ListField::GivenName), &text(ListField::FamilyName)),
        name => name,
    };
    (!name.is_empty()).then(|| RosterRow {
        line: row.line,
        name,
        reading: text(ListField::Reading),
        affiliation: text(ListField::Affiliation),
        note: text(ListField::Note),
        tags: tags.filter(|tag| !tag.is_empty()).collect(),
    })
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
