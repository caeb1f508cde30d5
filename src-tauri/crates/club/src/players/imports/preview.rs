//! What an import would do. It changes nothing.

use std::collections::HashMap;

use gyoji_rules::{Names, Page, Person, PlayerId, Slice};
use gyoji_store::{Detail, PlayerDetails};
use serde::Serialize;
use specta::Type;

use super::listed::LineContents;
use super::matching::{ImportSummary, MatchedRow, Matching};
use super::pending::PendingImport;
use super::plan::{ImportPlan, RowDoubt, RowFate};
use crate::players::Players;
use crate::roster::DemoScope;
use crate::{Failure, Result};

const NAMESAKES_OFFERED: usize = 20;
const OTHER_CHARS_SHOWN: usize = 200;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct ImportPreview {
    pub summary: ImportSummary,
    /// How many would be registered. Those who have entered already are passed over.
    pub entering: u32,
    /// How many members would have blank details filled in.
    pub filling: u32,
    /// About the first row that is unsure, on whichever page it is.
    pub question: Option<RowQuestion>,
    pub page: Page<PreviewRow>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct RowQuestion {
    pub reason: Failure,
    pub row: PreviewRow,
    /// The row whose person it may be.
    pub other: Option<PreviewRow>,
    /// How many rows are unsure.
    pub count: u32,
    /// How many of them may be the same person as another row.
    pub alike_count: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct PreviewRow {
    pub line: u32,
    pub details: PlayerDetails,
    /// The beginning of the cells that are not read.
    pub other_cells: String,
    pub fate: RowFate,
    /// The member's blank details that it fills in.
    pub fills: Vec<Detail>,
    /// The club's players whom the row could mean.
    pub namesakes: Vec<Namesake>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Namesake {
    pub person: Person,
    pub reading: String,
    pub affiliation: String,
}

/// Telling a member from their namesakes means going through all of them, so it is done once for each name on a page.
type NamesakesByName<'d> = HashMap<&'d str, Vec<Namesake>>;

impl Players<'_> {
    pub fn preview_import(&self, pending: &PendingImport, plan: &ImportPlan, slice: Slice) -> Result<ImportPreview> {
        let (matching, mut offers) = (self.matching(pending, plan)?, NamesakesByName::new());
        Ok(ImportPreview {
            summary: matching.summary(),
            entering: matching.entering(),
            filling: matching.filled.len() as u32,
            question: self.first_question(&matching),
            page: slice.of(&matching.rows, |row| self.with_namesakes(row, matching.scope, &mut offers)),
        })
    }

    /// Every row at once, without their namesakes, since each page of a preview has to match the whole list.
    pub fn preview_whole_import(&self, pending: &PendingImport, plan: &ImportPlan) -> Result<Vec<PreviewRow>> {
        Ok(self.matching(pending, plan)?.rows.iter().map(PreviewRow::of).collect())
    }

    fn first_question(&self, matching: &Matching) -> Option<RowQuestion> {
        let unsure = || matching.rows.iter().filter(|row| matches!(row.fate, RowFate::Unsure { .. }));
        let alike_line = |row: &MatchedRow| match row.fate {
            RowFate::Unsure { doubt: RowDoubt::SamePerson { line } } => Some(line),
            _ => None,
        };
        let first = unsure().next()?;
        let other = alike_line(first).and_then(|line| matching.index_of_line(line));
        Some(RowQuestion {
            reason: first.question()?.into(),
            row: self.with_namesakes(first, matching.scope, &mut NamesakesByName::new()),
            other: other.map(|index| PreviewRow::of(&matching.rows[index])),
            count: unsure().count() as u32,
            alike_count: unsure().filter_map(alike_line).count() as u32,
        })
    }

    fn with_namesakes<'d>(
        &self,
        row: &MatchedRow<'d>,
        scope: DemoScope,
        offers: &mut NamesakesByName<'d>,
    ) -> PreviewRow {
        let Some(person) = row.line.person() else { return PreviewRow::of(row) };
        let first_few = || {
            let ids = self.roster.named(scope, &person.details.name).into_iter().take(NAMESAKES_OFFERED);
            ids.map(|id| self.namesake(id)).collect()
        };
        let mut namesakes = offers.entry(&person.identity).or_insert_with(first_few).clone();
        let chosen = row.fate.member().filter(|&id| namesakes.iter().all(|it| it.person.id != id));
        namesakes.extend(chosen.map(|id| self.namesake(id)));
        PreviewRow { namesakes, ..PreviewRow::of(row) }
    }

    fn namesake(&self, id: PlayerId) -> Namesake {
        let PlayerDetails { reading, affiliation, .. } = self.roster.details(id);
        Namesake { person: self.roster.person(id), reading, affiliation }
    }
}

impl PreviewRow {
    fn of(MatchedRow { line, fate, fills, .. }: &MatchedRow) -> Self {
        let (details, other_cells) = match &line.contents {
            LineContents::Person(person) => {
                (person.details.clone(), person.other_cells.chars().take(OTHER_CHARS_SHOWN).collect())
            }
            LineContents::Nobody { text, .. } => {
                (PlayerDetails { name: text.clone(), ..Default::default() }, String::new())
            }
        };
        Self { line: line.number, details, other_cells, fate: *fate, fills: fills.clone(), namesakes: Vec::new() }
    }
}
