//! A list that has been read and checked, and is not yet in the club.

use std::path::PathBuf;

use gyoji_import::{
    Doubt, List, ListChoices, ListContents, ListOutline, ListSetting, ListSource, MAX_ROSTER_BYTES, RosterError,
    read_list,
};
use gyoji_rules::quiz::Question;
use gyoji_rules::{Page, Slice};
use serde::{Deserialize, Serialize};
use specta::Type;

use super::listed::{Line, lines};
use crate::{Failure, Progress, Result, files, text};

#[derive(Debug, Clone, PartialEq, Eq, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ImportSource {
    File { path: PathBuf },
    Pasted { text: String },
}

pub struct PendingImport {
    /// Its name, without the folder.
    pub(super) file: Option<String>,
    outline: ListOutline,
    doubt: Option<ImportDoubt>,
    contents: Result<PendingContents>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct PendingImportView {
    pub file: Option<String>,
    pub outline: ListOutline,
    pub doubt: Option<ImportDoubt>,
    /// Why it cannot be imported as it is taken now.
    pub refusal: Option<Failure>,
    /// How many rows of a question set are left out because the sheet hides them.
    pub hidden_questions: u32,
}

/// Why the list could be meant in another way. It is refused until that setting is chosen.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct ImportDoubt {
    pub reason: Failure,
    pub setting: ListSetting,
}

enum PendingContents {
    People(Vec<Line>),
    Questions { questions: Vec<Question>, hidden: u32 },
}

impl PendingImport {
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
            ListContents::Players(roster) => lines(roster, progress).map(PendingContents::People),
            ListContents::Questions(list) => Ok(PendingContents::Questions {
                questions: text::questions(&list.rows)?,
                hidden: list.hidden_lines.len() as u32,
            }),
        });
        progress.check()?;
        let doubt = doubt.map(|Doubt { reason, setting }| ImportDoubt { reason: reason.into(), setting });
        Ok(Self { file, outline, doubt, contents })
    }

    pub fn view(&self) -> PendingImportView {
        PendingImportView {
            file: self.file.clone(),
            outline: self.outline.clone(),
            doubt: self.doubt.clone(),
            refusal: self.contents.as_ref().err().cloned(),
            hidden_questions: if let Ok(PendingContents::Questions { hidden, .. }) = self.contents {
                hidden
            } else {
                0
            },
        }
    }

    pub fn preview_questions(&self, slice: Slice) -> Result<Page<Question>> {
        Ok(slice.of(self.questions()?, Question::clone))
    }

    /// Whether that line has someone for whom a choice can be made.
    pub fn check_has_row(&self, line: u32) -> Result<()> {
        let lines = self.lines()?;
        let found = lines.binary_search_by_key(&line, |it| it.number).ok().and_then(|index| lines[index].person());
        found.map(drop).ok_or(RosterError::RosterNoSuchRow { line }.into())
    }

    pub(crate) fn check_settled(&self) -> Result<()> {
        self.doubt.as_ref().map_or(Ok(()), |doubt| Err(doubt.reason.clone()))
    }

    pub(super) fn lines(&self) -> Result<&[Line]> {
        match self.contents.as_ref().map_err(Failure::clone)? {
            PendingContents::People(lines) => Ok(lines),
            PendingContents::Questions { .. } => Err(RosterError::RosterNeedsName.into()),
        }
    }

    pub(crate) fn questions(&self) -> Result<&[Question]> {
        match self.contents.as_ref().map_err(Failure::clone)? {
            PendingContents::Questions { questions, .. } => Ok(questions),
            PendingContents::People(_) => Err(RosterError::RosterNeedsQuestion.into()),
        }
    }
}
