//! The header of a question set, and what it says the columns hold.

use super::unheaded::is_numbered;
use crate::cells::Row;
use crate::error::{ListError, PasteError, RosterError, beginning};
use crate::field::ListField;
use crate::headings::{Heading, headings_in, key};
use crate::limits::SAMPLE_ROWS;

/// The first row that names a question and an answer, with how many of the three columns it names.
pub(crate) fn header(rows: &[Row]) -> Option<(usize, &Row)> {
    let row = rows.iter().take(SAMPLE_ROWS).find(|row| is_header(row))?;
    Some((2 + usize::from(!headed(row, Heading::Number).is_empty()), row))
}

pub(super) fn is_header(row: &Row) -> bool {
    !headed(row, Heading::Question).is_empty() && !answers(row).is_empty()
}

/// The field of each column, and any doubt about them.
pub(super) fn columns(header: &Row, body: &[&Row]) -> (Vec<(usize, ListField)>, Option<ListError>) {
    let (line, questions, mut answers) = (header.line, headed(header, Heading::Question), answers(header));
    let lettered = |letter: &str| header.filled().find(|(_, cell)| key(cell) == letter).map(|(column, _)| column);
    let doubt = if let Some((first_option, _)) = lettered("a").zip(lettered("b")) {
        answers.extend(headed(header, Heading::Solution));
        answers.sort_by_key(|&column| column == first_option);
        Some(RosterError::RosterMultipleChoice { line }.into())
    } else if let ([first, second, ..], _) | (_, [first, second, ..]) = (&questions[..], &answers[..]) {
        let (first, second) = (beginning(header.cell(*first)), beginning(header.cell(*second)));
        Some(PasteError::PasteAmbiguousColumns { line, first, second }.into())
    } else {
        None
    };
    let (question, answer) = (questions.first().copied(), answers.first().copied());
    // The column of numbers often has a blank heading.
    let unnamed = || (0..question?).find(|&column| header.cell(column).is_empty() && is_numbered(body, column));
    let number = headed(header, Heading::Number).first().copied().or_else(unnamed);
    let first = |heading| headed(header, heading).first().copied();
    let columns = [number, question, answer, first(Heading::Reading), first(Heading::Note).or(first(Heading::Comment))]
        .into_iter()
        .zip(ListField::OF_QUESTIONS);
    (columns.filter_map(|(column, field)| Some((column?, field))).collect(), doubt)
}

fn answers(row: &Row) -> Vec<usize> {
    Some(headed(row, Heading::Answer)).filter(|it| !it.is_empty()).unwrap_or_else(|| headed(row, Heading::Solution))
}

fn headed(row: &Row, wanted: Heading) -> Vec<usize> {
    headings_in(row).filter(|&(_, heading)| heading == wanted).map(|(column, _)| column).collect()
}
