//! Whether rows of one name are one person.
//!
//! They are one if every cell is the same, or their member number is. They are two if their affiliations, readings or
//! member numbers differ. Any other difference, such as a note or an e-mail address, proves neither.

use std::collections::HashMap;

use super::listed::{Distinguishers, ListedPerson};
use super::plan::{AlikeRows, RowChoice, RowDoubt, RowFate};
use crate::text::identity;

pub(super) struct Row<'a> {
    pub(super) line: u32,
    pub(super) person: &'a ListedPerson,
    pub(super) choice: Option<RowChoice>,
}

/// Decides the rows that have no fate yet. None of those matched a member.
pub(super) fn settle_the_rest(rows: &[Row], fates: &[Option<RowFate>], alike_rows: Option<AlikeRows>) -> Vec<RowFate> {
    let newcomer =
        |row: &Row| if row.person.is_odd { RowFate::Unsure { doubt: RowDoubt::NoPlayer } } else { RowFate::New };
    if let ([row], [fate]) = (rows, fates) {
        return vec![fate.unwrap_or_else(|| newcomer(row))];
    }
    // A member's row may be repeated by one above it. A new person begins with their first row.
    let mut people = People::default();
    for (row, _) in rows.iter().zip(fates).filter(|(_, fate)| fate.and_then(RowFate::member).is_some()) {
        people.add(row);
    }
    let settle = |(row, fate): (_, &Option<RowFate>)| {
        let fate = fate.or_else(|| people.repeat_in(row, alike_rows)).unwrap_or_else(|| newcomer(row));
        match fate {
            RowFate::Skipped => {}
            RowFate::Repeated { line } => drop(people.by_cells.insert(Cells::of(row.person), line)),
            _ => people.add(row),
        }
        fate
    };
    rows.iter().zip(fates).map(settle).collect()
}

/// The lines of the rows that stand for someone. Where several rows fit a key, the first is kept.
#[derive(Default)]
struct People<'a> {
    first: Option<u32>,
    by_cells: HashMap<Cells<'a>, u32>,
    by_affiliation: HashMap<&'a str, u32>,
    by_affiliation_and_mark: HashMap<(&'a str, &'a str), u32>,
}

impl<'a> People<'a> {
    fn add(&mut self, &Row { line, person, .. }: &Row<'a>) {
        self.first.get_or_insert(line);
        self.by_cells.entry(Cells::of(person)).or_insert(line);
        self.by_affiliation.entry(&person.distinguishers.affiliation).or_insert(line);
        self.by_affiliation_and_mark.entry((&person.distinguishers.affiliation, mark_of(person))).or_insert(line);
    }

    /// `None` if the row is someone else.
    fn repeat_in(&self, &Row { person, choice, .. }: &Row<'a>, alike_rows: Option<AlikeRows>) -> Option<RowFate> {
        let (affiliation, mark) = (person.distinguishers.affiliation.as_str(), mark_of(person));
        let marked = |mark| self.by_affiliation_and_mark.get(&(affiliation, mark)).copied();
        let numbered = || marked(mark).filter(|_| !person.member_number.is_empty());
        let certain = self.by_cells.get(&Cells::of(person)).copied().or_else(numbered);
        let alike = marked(mark)
            .or_else(|| if mark.is_empty() { self.by_affiliation.get(affiliation).copied() } else { marked("") });
        match (certain, choice, alike_rows) {
            (Some(line), ..) => Some(RowFate::Repeated { line }),
            (None, Some(RowChoice::Repeated), _) => Some(RowFate::Repeated { line: alike.or(self.first)? }),
            (None, _, Some(AlikeRows::Same)) => Some(RowFate::Repeated { line: alike? }),
            (None, _, Some(AlikeRows::Different)) => None,
            (None, _, None) => Some(RowFate::Unsure { doubt: RowDoubt::SamePerson { line: alike? } }),
        }
    }
}

/// What tells two people of one name and affiliation apart. It may be blank.
fn mark_of(person: &ListedPerson) -> &str {
    if person.member_number.is_empty() { &person.distinguishers.reading } else { &person.member_number }
}

/// All that a row says beside its name.
#[derive(PartialEq, Eq, Hash)]
struct Cells<'a> {
    distinguishers: &'a Distinguishers,
    rest: String,
}

impl<'a> Cells<'a> {
    fn of(person: &'a ListedPerson) -> Self {
        let rest = [&person.details.note, &person.other_cells].into_iter().chain(&person.details.tags);
        Self { distinguishers: &person.distinguishers, rest: rest.map(|text| identity(text) + "\n").collect() }
    }
}
