//! A list's file, and the flags that say how to read it. Doc comments on them are the text of `--help`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use gyoji_club::{
    Failure, ImportDoubt, ImportSource, ListChoices, ListField, ListKind, ListOutline, ListSetting, PendingImport,
    PendingImportView, Progress, RosterError, Separator,
};

use crate::error::{Error, Result};
use crate::output;

#[derive(Args)]
pub(crate) struct ListFile {
    /// XLSX, XLS, ODS, CSV or tab-separated text
    file: PathBuf,
    /// What each column holds, from the left, such as skip,name,affiliation. Any further columns are skipped
    #[arg(long, value_delimiter = ',', value_name = "FIELDS")]
    columns: Option<Vec<Column>>,
    /// The line on which the list begins, below any title and header
    #[arg(long, value_name = "N")]
    first_line: Option<u32>,
    /// The line on which the list ends, above any totals or other tables
    #[arg(long, value_name = "N")]
    last_line: Option<u32>,
    /// What is between the cells of a text file
    #[arg(long)]
    separator: Option<Between>,
    /// A text file's encoding, such as shift_jis, windows-1252 or macintosh [default: detected]
    #[arg(long, value_name = "LABEL")]
    encoding: Option<String>,
    /// Which sheet of a workbook
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
#[value(rename_all = "snake_case")]
enum Column {
    Name,
    FirstName,
    MiddleName,
    LastName,
    Reading,
    Affiliation,
    Note,
    Tags,
    Number,
    Question,
    Answer,
    Skip,
}

#[derive(Clone, Copy, ValueEnum)]
enum Between {
    Comma,
    Semicolon,
    Tab,
    None,
}

impl ListFile {
    /// A script cannot be asked, so a doubt is a refusal that names the flag to settle it.
    pub(super) fn read(self, kind: ListKind) -> Result<PendingImport> {
        let taken =
            |columns: Vec<Column>| (0..).zip(columns).filter_map(|(index, it)| Some((index, it.field()?))).collect();
        let choices = ListChoices {
            kind: Some(kind),
            sheet: self.sheet,
            encoding: self.encoding,
            separator: self.separator.map(Between::separator),
            first_line: self.first_line,
            last_line: self.last_line,
            columns: self.columns.map(taken),
        };
        let draft = PendingImport::read(&ImportSource::File { path: self.file }, &choices, &Progress::default())?;
        match draft.view() {
            PendingImportView { doubt: Some(ImportDoubt { reason, setting }), outline, .. } => {
                Err(Error::from(reason).advising(&advice(setting, &outline)))
            }
            PendingImportView {
                refusal: Some(damage @ Failure::Roster(RosterError::RosterUnreadableText { .. })),
                ..
            } => Err(Error::from(damage).advising("Or name its encoding with --encoding.")),
            _ => Ok(draft),
        }
    }

    /// What the desk's preview would have shown.
    pub(super) fn say_what_was_assumed(draft: &PendingImport) {
        let PendingImportView { outline, hidden_questions, .. } = draft.view();
        if outline.is_guess && outline.kind == ListKind::Players {
            output::complain(
                &"warning: The list has no header, so its columns were taken as name, note and affiliation. --columns says otherwise.",
            );
        }
        if let Some(encoding) = outline.encoding.filter(|encoding| encoding.is_detected) {
            output::complain(&format!("note: The text was read as {}. --encoding says otherwise.", encoding.name));
        }
        if hidden_questions > 0 {
            output::complain(&format!("note: Hidden rows that were left out: {hidden_questions}."));
        }
    }
}

fn advice(setting: ListSetting, outline: &ListOutline) -> String {
    match setting {
        ListSetting::Sheet => "Give its name with --sheet.".into(),
        ListSetting::Separator => "Or give --separator none, comma, semicolon or tab.".into(),
        ListSetting::FirstLine { otherwise } => {
            format!("Or say where the list begins: --first-line {} or --first-line {otherwise}.", outline.first_line)
        }
        ListSetting::LastLine { otherwise } => {
            let shown = outline.last_line.unwrap_or(otherwise);
            format!("Say where the list ends: --last-line {shown} or --last-line {otherwise}.")
        }
        ListSetting::Columns => {
            let mut advice = format!("Or say what each column holds, as in --columns {}.", as_a_flag(outline));
            if outline.is_guess {
                advice += " If the list has a header, give the line below it with --first-line.";
            }
            let has_one_comma = outline.separator == Some(Separator::Comma) && outline.columns.len() == 2;
            if outline.is_guess && outline.kind == ListKind::Players && has_one_comma {
                advice += " If each line is one name, give --separator none.";
            }
            advice
        }
    }
}

/// The columns as the outline takes them.
fn as_a_flag(outline: &ListOutline) -> String {
    let mut words: Vec<String> = Vec::new();
    for column in outline.columns.iter().filter(|column| column.field.is_some()) {
        let named = Column::value_variants().iter().find(|it| it.field() == column.field);
        words.resize(column.index as usize, "skip".into());
        words.extend(named.and_then(Column::to_possible_value).map(|value| value.get_name().to_owned()));
    }
    if words.is_empty() { "skip,name".into() } else { words.join(",") }
}

impl Column {
    fn field(self) -> Option<ListField> {
        Some(match self {
            Self::Name => ListField::Name,
            Self::FirstName => ListField::GivenName,
            Self::MiddleName => ListField::MiddleName,
            Self::LastName => ListField::FamilyName,
            Self::Reading => ListField::Reading,
            Self::Affiliation => ListField::Affiliation,
            Self::Note => ListField::Note,
            Self::Tags => ListField::Tags,
            Self::Number => ListField::Number,
            Self::Question => ListField::Question,
            Self::Answer => ListField::Answer,
            Self::Skip => return None,
        })
    }
}

impl Between {
    fn separator(self) -> Separator {
        match self {
            Self::Comma => Separator::Comma,
            Self::Semicolon => Separator::Semicolon,
            Self::Tab => Separator::Tab,
            Self::None => Separator::None,
        }
    }
}
