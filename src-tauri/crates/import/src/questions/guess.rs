//! Guesses where a question set begins and ends and what its columns hold, from the choices, the header and the cells.

use super::header::{self, header, is_header};
use super::split_cells::{cut_row, spaced_cell, stray_cell};
use super::unheaded::{self, asks};
use crate::cells::{Row, Table};
use crate::choices::ListChoices;
use crate::doubt::{Doubt, ListSetting};
use crate::error::{ListError, PasteError, RosterError, beginning};
use crate::field::ListField;
use crate::headings::label_of;
use crate::layout::{Guess, Layout};
use crate::limits::SAMPLE_ROWS;

/// Whether the rows are questions and not players, going by their header or by most of them asking something.
pub(crate) fn are_questions(rows: &[Row]) -> bool {
    let sample = &rows[..rows.len().min(SAMPLE_ROWS)];
    header(rows).is_some() || sample.iter().filter(|row| asks(row)).count() * 2 > sample.len()
}

pub(crate) fn guess<'a>(table: &'a Table, choices: &ListChoices) -> Guess<'a> {
    let rows = &table.rows[..];
    let just_above = choices.first_line.and_then(|line| rows.iter().take_while(|row| row.line < line).last());
    let header = just_above.filter(|row| is_header(row)).or_else(|| Some(header(rows)?.1));
    let first_line = choices.first_line.or(header.map(|header| header.line + 1)).unwrap_or_else(|| {
        let rows: Vec<&Row> = rows.iter().collect();
        rows.get(unheaded::titles(&rows)).map_or(1, |row| row.line)
    });
    let mut layout = Layout { header, first_line, last_line: choices.last_line, fields: Default::default() };

    let mut column_doubt = choose_columns(&mut layout, table, choices);
    let start_doubt = if choices.first_line.is_none() { find_start(&mut layout, rows) } else { None };
    let end_doubt = if choices.last_line.is_none() { find_end(&mut layout, rows) } else { None };
    if start_doubt.is_some() || end_doubt.is_some() {
        // Guess the columns again, without the rows that have just been left out.
        column_doubt = choose_columns(&mut layout, table, choices);
    }
    // A row that was cut is refused, and there is no use in asking about the column that it seems to add.
    let column_doubt = column_doubt.filter(|_| cut_row(table, &layout).is_none());
    Guess { layout, doubt: start_doubt.or(end_doubt).or(column_doubt) }
}

fn choose_columns(layout: &mut Layout, table: &Table, choices: &ListChoices) -> Option<Doubt> {
    let body = layout.body(&table.rows);
    let (fields, reason) = match (choices.fields(), layout.header) {
        (Some(chosen), _) => (chosen, None),
        (None, Some(header)) => {
            let (fields, reason) = header::columns(header, &body);
            (fields, reason.or_else(|| stray_cell(table.separator, header, &body).map(ListError::from)))
        }
        (None, None) => {
            let (fields, reason) = unheaded::columns(&body);
            (fields, reason.map(ListError::from))
        }
    };
    layout.fields = fields.into_iter().collect();
    let spaced = || spaced_cell(table.separator, layout, &body).filter(|_| choices.columns.is_none());
    reason.or_else(|| spaced().map(ListError::from)).map(Doubt::of_columns)
}

fn find_start(layout: &mut Layout, rows: &[Row]) -> Option<Doubt> {
    let (question, answer) = layout.column(ListField::Question).zip(layout.column(ListField::Answer))?;
    let (line, reason) = if let Some(header) = layout.header {
        let mut above = rows.iter().take_while(|row| row.line < header.line);
        let line = above.find(|row| !row.cell(question).is_empty() && !row.cell(answer).is_empty())?.line;
        (line, PasteError::PasteAboveHeader { line })
    } else {
        let body = layout.body(rows);
        let line = body.first().filter(|_| unheaded::begins_with_a_header(&body, question))?.line;
        layout.first_line = line + 1;
        (line, PasteError::QuestionsNeedHeader { line })
    };
    Some(Doubt::new(reason, ListSetting::FirstLine { otherwise: line }))
}

/// Ends the set at a blank row followed by a label such as "Author" or "Total", which would otherwise become a
/// question.
fn find_end(layout: &mut Layout, rows: &[Row]) -> Option<Doubt> {
    let (body, question) = (layout.body(rows), layout.column(ListField::Question)?);
    let is_footer = |row: &Row| row.gap > 0 && !asks(row) && label_of(row.cell(question)).is_some();
    let [last, footer] = body.array_windows().find(|[_, row]| is_footer(row))?;
    layout.last_line = Some(last.line);
    let reason = RosterError::RosterAmbiguousEnd { line: footer.line, text: beginning(footer.cell(question)) };
    Some(Doubt::new(reason, ListSetting::LastLine { otherwise: rows.last()?.line }))
}
