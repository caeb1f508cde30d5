//! What one row says about one person.

use crate::cells::Row;
use crate::field::ListField;
use crate::headings::{Heading, headings_in};
use crate::layout::Layout;
use crate::tags::split_tags;

/// The column by which rows are judged: the name's, or that of its first part.
pub(super) fn name_column(layout: &Layout) -> Option<usize> {
    layout
        .mapped_columns()
        .find(|&(_, field)| field.is_name() && field != ListField::MiddleName)
        .map(|(column, _)| column)
}

pub(super) fn member_number_column(layout: &Layout) -> Option<usize> {
    headings_in(layout.header?).find(|&(_, heading)| heading == Heading::MemberNumber).map(|(column, _)| column)
}

/// The list's rows, skipping repeats of the header even in another language or spelling.
pub(super) fn body<'r>(layout: &Layout, rows: &'r [Row]) -> Vec<&'r Row> {
    let mut body = layout.body(rows);
    if let Some(header) = layout.header.filter(|_| layout.fields.len() > 1) {
        let meaning = |row: &Row, column| {
            Heading::of(row.cell(column)).map(|it| if it.is_of_a_name() { Heading::Name } else { it })
        };
        let wanted: Vec<_> = layout.mapped_columns().map(|(column, _)| (column, meaning(header, column))).collect();
        body.retain(|row| {
            !wanted.iter().all(|&(column, heading)| heading.is_some() && meaning(row, column) == heading)
        });
    }
    body
}

pub(super) struct Person<'a> {
    pub(super) row: &'a Row,
    pub(super) layout: &'a Layout<'a>,
}

impl Person<'_> {
    /// Empty if the row has none.
    pub(super) fn name(&self) -> String {
        let part = |field| self.text(field, self.row.filled());
        let whole = part(ListField::Name);
        if !whole.is_empty() {
            return whole;
        }
        let [given, middle, family] = [ListField::GivenName, ListField::MiddleName, ListField::FamilyName].map(part);
        let parts =
            if family.starts_with(leads_with_family_name) { [family, given, middle] } else { [given, middle, family] };
        on_one_line(parts.iter().map(String::as_str))
    }

    pub(super) fn name_is_an_error(&self) -> bool {
        self.row
            .filled()
            .any(|(column, _)| self.row.is_error(column) && self.layout.field(column).is_some_and(ListField::is_name))
    }

    pub(super) fn detail(&self, field: ListField) -> String {
        self.text(field, self.details())
    }

    pub(super) fn tags(&self) -> Vec<String> {
        let tags = self.of(ListField::Tags, self.details()).flat_map(split_tags).map(|tag| on_one_line([&*tag]));
        tags.filter(|tag| !tag.is_empty()).collect()
    }

    pub(super) fn other_cells(&self) -> String {
        let unread = self.row.filled().filter(|&(column, _)| self.layout.field(column).is_none());
        unread.map(|(_, cell)| cell).collect::<Vec<_>>().join(" · ")
    }

    /// The cells to read details from. A formula's error counts as blank, and a merged cell counts in every row that it
    /// spans.
    fn details(&self) -> impl Iterator<Item = (usize, &str)> {
        let merged = self.row.merged().filter(|&(column, _)| self.row.cell(column).is_empty());
        self.row.filled().filter(|&(column, _)| !self.row.is_error(column)).chain(merged)
    }

    fn text<'c>(&self, field: ListField, cells: impl Iterator<Item = (usize, &'c str)>) -> String {
        on_one_line(self.of(field, cells))
    }

    fn of<'c>(&self, field: ListField, cells: impl Iterator<Item = (usize, &'c str)>) -> impl Iterator<Item = &'c str> {
        cells.filter(move |&(column, _)| self.layout.field(column) == Some(field)).map(|(_, cell)| cell)
    }
}

fn on_one_line<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    let parts = texts.into_iter().flat_map(|text| text.split(char::is_control)).map(str::trim);
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Whether a name in this script puts the family name first: hiragana, kanji and Hangul. Katakana mostly spells foreign
/// names, which keep their own order.
pub(super) fn leads_with_family_name(c: char) -> bool {
    matches!(
        c,
        '\u{3041}'..='\u{309F}'
            | '\u{3400}'..='\u{9FFF}'
            | '\u{AC00}'..='\u{D7A3}'
            | '\u{F900}'..='\u{FAFF}'
            | '\u{20000}'..='\u{3FFFF}'
    )
}
