//! The commands that import lists and take imports back. Doc comments on their arguments are the text of `--help`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use gyoji_club::rules::PlayerId;
use gyoji_club::{
    Club, Draft, Failure, GameId, ImportId, ImportPlan, ImportSource, ImportSummary, ListChoices, ListField, ListKind,
    PasteError, PreviewRow, Progress, RosterError, RowFate, Separator, TakenBack, Terms,
};
use serde_json::{Value, json};

use crate::error::{Error, Result};
use crate::output;
use crate::timestamp::Timestamp;

#[derive(Args)]
pub(crate) struct ListFile {
    /// XLSX, CSV or tab-separated text
    file: PathBuf,
    /// What each column holds, from the left, such as skip,name,affiliation. Any further columns are skipped
    #[arg(long, value_delimiter = ',', value_name = "FIELDS")]
    columns: Option<Vec<Column>>,
    /// The line on which the list begins, below any title and header
    #[arg(long, value_name = "N")]
    first_line: Option<u32>,
    /// What is between the cells of a text file
    #[arg(long)]
    separator: Option<Between>,
    /// Which sheet of a workbook
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
}

#[derive(Args)]
pub(crate) struct Import {
    #[command(flatten)]
    list: ListFile,
    /// Also register everyone in this tournament or round
    #[arg(long, value_name = "ID")]
    into: Option<u32>,
    /// Seat people even if they are still playing in another tournament
    #[arg(long, requires = "into")]
    despite_other_games: bool,
    /// List what would happen to each row, and change nothing
    #[arg(long)]
    preview: bool,
}

#[derive(Clone, Copy, ValueEnum)]
#[value(rename_all = "snake_case")]
enum Column {
    Name,
    FirstName,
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

pub(crate) fn players(club: &mut Club, Import { list, into, despite_other_games, preview }: Import) -> Result<()> {
    let (draft, plan) = (list.read(ListKind::Players)?, ImportPlan { game: into.map(GameId), choices: Vec::new() });
    if preview {
        let rows = club.preview_whole_import(&draft, &plan)?;
        return output::reply(&rows.into_iter().map(previewed).collect::<Vec<_>>());
    }
    let imported =
        club.import(&draft, &plan, Terms { despite_other_games, ..Terms::default() }).map_err(|it| club.explain(it))?;
    if draft.view().outline.is_guess {
        output::complain(
            &"warning: The list has no header, so its columns were taken as name, note and affiliation. --columns says otherwise.",
        );
    }
    let ImportSummary { added, matched, skipped } = imported.summary;
    output::reply(&Imported { added, matched, skipped, registered: into.map(|_| imported.registered) })
}

#[derive(serde::Serialize)]
struct Imported {
    added: usize,
    matched: usize,
    skipped: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    registered: Option<u32>,
}

pub(crate) fn questions(club: &mut Club, name: &str, list: ListFile) -> Result<u32> {
    Ok(club.import_questions(name, &list.read(ListKind::Questions)?)?.0)
}

pub(crate) fn list(club: &Club) -> Result<()> {
    let rows = club.imports()?.into_iter().map(|it| {
        let (at, game) = (Timestamp(it.at).to_string(), it.game.map(|game| game.0));
        json!({"id": it.id.0, "at": at, "file": it.file, "added": it.added, "registered": it.registered, "game": game})
    });
    output::reply(&rows.collect::<Vec<_>>())
}

pub(crate) fn take_back(club: &mut Club, id: u32) -> Result<()> {
    let TakenBack { removed, kept, unregistered } = club.take_back_import(ImportId(id))?;
    output::reply(&json!({"removed": removed, "kept": kept, "unregistered": unregistered}))
}

fn previewed(PreviewRow { line, details, fate, .. }: PreviewRow) -> Value {
    let (status, player) = match fate {
        RowFate::New => ("added", None),
        RowFate::Matched { player: PlayerId(id) } => ("matched", Some(id)),
        RowFate::Repeated { .. } => ("matched", None),
        RowFate::Skipped | RowFate::Nameless => ("skipped", None),
    };
    json!({
        "line": line, "status": status, "player": player, "name": details.name, "reading": details.reading,
        "affiliation": details.affiliation, "note": details.note, "tags": details.tags,
    })
}

impl ListFile {
    /// A script cannot be asked, so a doubt is a refusal that names the flag to settle it.
    fn read(self, kind: ListKind) -> Result<Draft> {
        let taken =
            |columns: Vec<Column>| (0..).zip(columns).filter_map(|(index, it)| Some((index, it.field()?))).collect();
        let choices = ListChoices {
            kind: Some(kind),
            sheet: self.sheet,
            separator: self.separator.map(Between::separator),
            first_line: self.first_line,
            columns: self.columns.map(taken),
        };
        let draft = Draft::read(&ImportSource::File { path: self.file }, &choices, &Progress::default())?;
        draft.check_settled().map_err(|doubt| {
            let advice = advice(&doubt, kind);
            Error::from(doubt).advising(advice)
        })?;
        Ok(draft)
    }
}

fn advice(doubt: &Failure, kind: ListKind) -> &'static str {
    match (doubt, kind) {
        (Failure::Roster(RosterError::RosterAmbiguousSheets { .. }), _) => "Give its name with --sheet.",
        (Failure::Roster(RosterError::RosterAmbiguousSeparator { .. }), _) => {
            "Or give --separator none, comma, semicolon or tab."
        }
        (
            Failure::Roster(RosterError::RosterAmbiguousHeader { .. })
            | Failure::Paste(PasteError::PasteAboveHeader { .. }),
            _,
        ) => "Or say where the list begins with --first-line.",
        (_, ListKind::Players) => "Or say what each column holds, as in --columns skip,name,affiliation.",
        (_, ListKind::Questions) => "Or say what each column holds, as in --columns number,skip,question,answer.",
    }
}

impl Column {
    fn field(self) -> Option<ListField> {
        Some(match self {
            Self::Name => ListField::Name,
            Self::FirstName => ListField::GivenName,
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
