//! One name per line, as people paste them from a message or from one column.

use super::numbering::Numbering;
use super::odd_rows::odd_rows;
use crate::cells::{Row, with_plain_line_ends};
use crate::formula_guard::is_formula_error;
use crate::headings::Heading;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PastedName {
    /// Counted from 1.
    pub line: u32,
    /// Without any number or bullet before it.
    pub name: String,
    pub whole_line: String,
    /// It may be a title, a total or a remark instead of a person.
    pub is_odd: bool,
}

/// Skips a heading such as "Name", and numbers with no name after them.
pub fn read_names(text: &str) -> Vec<PastedName> {
    let text = with_plain_line_ends(text);
    let rows: Vec<Row> =
        (1..).zip(text.lines()).map(|(line, it)| Row::of(line, [it])).filter(|row| !row.is_empty()).collect();
    let has_heading = rows.len() > 1 && Heading::of(rows[0].cell(0)).is_some_and(Heading::is_of_a_name);
    let rows: Vec<&Row> = rows.iter().skip(has_heading.into()).collect();
    let numbering = Numbering::of(rows.iter().map(|row| row.cell(0)));
    let named = rows.iter().zip(odd_rows(&rows, 0, None)).filter_map(|(row, is_odd)| {
        let (whole_line, name) = (row.cell(0).to_owned(), numbering.strip(row.cell(0)).to_owned());
        let is_odd = is_odd || is_formula_error(&name);
        (!name.is_empty()).then_some(PastedName { line: row.line, name, whole_line, is_odd })
    });
    named.collect()
}
