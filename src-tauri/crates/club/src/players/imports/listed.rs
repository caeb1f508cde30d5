//! The rows of a list of players, checked and ready to be compared.

use gyoji_import::{Roster, RosterRow, SkipReason, SkippedRow};
use gyoji_store::PlayerDetails;

use crate::text::{self, folded, identity};
use crate::{Progress, Result};

pub(super) struct Line {
    pub(super) number: u32,
    pub(super) contents: LineContents,
}

pub(super) enum LineContents {
    Person(Box<ListedPerson>),
    Nobody { text: String, reason: SkipReason },
}

pub(super) struct ListedPerson {
    pub(super) details: PlayerDetails,
    /// Equal for two spellings of one name.
    pub(super) identity: String,
    pub(super) distinguishers: Distinguishers,
    pub(super) member_number: String,
    pub(super) other_cells: String,
    pub(super) is_odd: bool,
}

/// What tells namesakes apart, without regard to spelling. Either may be blank.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Distinguishers {
    pub(super) reading: String,
    pub(super) affiliation: String,
}

impl Distinguishers {
    pub(super) fn of(details: &PlayerDetails) -> Self {
        Self { reading: folded(&details.reading), affiliation: identity(&details.affiliation) }
    }

    /// How many are the same and not blank. `None` if one differs, so that they are two people.
    pub(super) fn agreement(&self, other: &Self) -> Option<u8> {
        let pairs = [(&self.reading, &other.reading), (&self.affiliation, &other.affiliation)];
        let known = pairs.into_iter().filter(|(one, other)| !one.is_empty() && !other.is_empty());
        known.map(|(one, other)| (one == other).then_some(1)).sum()
    }
}

impl Line {
    pub(super) fn person(&self) -> Option<&ListedPerson> {
        match &self.contents {
            LineContents::Person(person) => Some(person),
            LineContents::Nobody { .. } => None,
        }
    }
}

/// In the file's order. It counts as the second half of reading a list.
pub(super) fn lines(Roster { rows, skipped }: Roster, progress: &Progress) -> Result<Vec<Line>> {
    let total = rows.len() as u64;
    let nobody =
        |SkippedRow { line, text, reason }| Line { number: line, contents: LineContents::Nobody { text, reason } };
    let mut lines: Vec<Line> = skipped.into_iter().map(nobody).collect();
    for (done, row) in (0..).zip(rows) {
        progress.report(total + done, total * 2);
        progress.check()?;
        let number = row.line;
        let person = person(row).map_err(|failure| failure.on_line(number))?;
        lines.push(Line { number, contents: LineContents::Person(Box::new(person)) });
    }
    lines.sort_by_key(|line| line.number);
    Ok(lines)
}

fn person(row: RosterRow) -> Result<ListedPerson> {
    let RosterRow { name, reading, affiliation, note, tags, member_number, other_cells, is_odd, .. } = row;
    let details = text::details(&PlayerDetails { name, reading, affiliation, note, tags })?;
    let (identity, distinguishers) = (identity(&details.name), Distinguishers::of(&details));
    Ok(ListedPerson { details, identity, distinguishers, member_number, other_cells, is_odd })
}
