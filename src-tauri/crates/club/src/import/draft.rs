//! A list that has been read and checked, and is not yet in the club.

use std::path::PathBuf;

use gyoji_import::{
    List, ListChoices, ListContents, ListOutline, ListSource, MAX_ROSTER_BYTES, Roster, RosterError, RosterRow,
    read_list,
};
use gyoji_rules::quiz::Question;
use gyoji_rules::{Page, Slice};
use gyoji_store::PlayerDetails;
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::text::{self, identity};
use crate::{Failure, Progress, Result, files};

#[derive(Debug, Clone, PartialEq, Eq, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ImportSource {
    File { path: PathBuf },
    Pasted { text: String },
}

pub struct Draft {
    /// Its name, without the folder.
    pub(super) file: Option<String>,
    outline: ListOutline,
    doubt: Option<Failure>,
    contents: Result<Contents>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct DraftView {
    pub file: Option<String>,
    pub outline: ListOutline,
    /// Why it could be meant in another way. It is refused until a choice settles that.
    pub doubt: Option<Failure>,
    /// Why it cannot be imported as it is taken now.
    pub refusal: Option<Failure>,
}

enum Contents {
    People(Vec<Line>),
    Questions(Vec<Question>),
}

pub(super) struct Line {
    pub(super) number: u32,
    /// `None` for a row with no name.
    pub(super) person: Option<Listed>,
}

pub(super) struct Listed {
    pub(super) details: PlayerDetails,
    pub(super) key: Key,
}

/// Equal for two records of one person.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Key {
    pub(super) name: String,
    affiliation: String,
}

impl Key {
    pub(super) fn of(details: &PlayerDetails) -> Self {
        Self { name: identity(&details.name), affiliation: identity(&details.affiliation) }
    }
}

impl Draft {
    /// Fails only if there are no cells to show, or if it is called off.
    pub fn read(source: &ImportSource, choices: &ListChoices, progress: &Progress) -> Result<Self> {
        // Finding the cells is about half of the work.
        let read = |source: ListSource| read_list(source, choices, &|done, of| progress.report(done.min(of), of * 2));
        let (list, file) = match source {
            ImportSource::File { path } => {
                let list = read(ListSource::File(&files::read(path, MAX_ROSTER_BYTES)?));
                (list, path.file_name().map(|name| name.to_string_lossy().into_owned()))
            }
            ImportSource::Pasted { text } => (read(ListSource::Pasted(text)), None),
        };
        progress.check()?;
        let List { outline, doubt, contents } = list?;
        let contents = contents.map_err(Failure::from).and_then(|contents| match contents {
            ListContents::Players(roster) => lines(roster, progress).map(Contents::People),
            ListContents::Questions(typed) => {
                typed.iter().map(text::question).collect::<Result<_>>().map(Contents::Questions)
            }
        });
        progress.check()?;
        Ok(Self { file, outline, doubt: doubt.map(Failure::from), contents })
    }

    pub fn view(&self) -> DraftView {
        let refusal = self.contents.as_ref().err().cloned();
        DraftView { file: self.file.clone(), outline: self.outline.clone(), doubt: self.doubt.clone(), refusal }
    }

    pub fn preview_questions(&self, slice: Slice) -> Result<Page<Question>> {
        Ok(slice.of(self.questions()?, Question::clone))
    }

    pub fn check_settled(&self) -> Result<()> {
        self.doubt.clone().map_or(Ok(()), Err)
    }

    pub(super) fn outline(&self) -> &ListOutline {
        &self.outline
    }

    pub(super) fn lines(&self) -> Result<&[Line]> {
        match self.contents.as_ref().map_err(Failure::clone)? {
            Contents::People(lines) => Ok(lines),
            Contents::Questions(_) => Err(RosterError::RosterNeedsName.into()),
        }
    }

    pub(super) fn questions(&self) -> Result<&[Question]> {
        match self.contents.as_ref().map_err(Failure::clone)? {
            Contents::Questions(questions) => Ok(questions),
            Contents::People(_) => Err(RosterError::RosterNeedsQuestion.into()),
        }
    }
}

/// In the file's order.
fn lines(Roster { rows, skipped_lines }: Roster, progress: &Progress) -> Result<Vec<Line>> {
    let total = rows.len() as u64;
    let mut lines: Vec<Line> = skipped_lines.into_iter().map(|number| Line { number, person: None }).collect();
    for (done, RosterRow { line, name, reading, affiliation, note, tags }) in (0..).zip(rows) {
        progress.report(total + done, total * 2);
        progress.check()?;
        let details = text::details(&PlayerDetails { name, reading, affiliation, note, tags })?;
        lines.push(Line { number: line, person: Some(Listed { key: Key::of(&details), details }) });
    }
    lines.sort_by_key(|line| line.number);
    Ok(lines)
}
