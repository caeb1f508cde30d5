//! What each command does and prints. Doc comments on its arguments are the text of `--help`.

use clap::Args;
use gyoji_club::{
    Club, CommandOptions, GameId, ImportId, ImportPlan, ImportSummary, ListKind, PreviewRow, RowDoubt, RowFate,
    TakenBack,
};
use serde::Serialize;
use serde_json::{Value, json};

use super::list_file::ListFile;
use super::rows::{RowAnswers, advice};
use crate::error::{Error, Result};
use crate::output;
use crate::timestamp::Timestamp;

#[derive(Args)]
pub(crate) struct Import {
    #[command(flatten)]
    list: ListFile,
    #[command(flatten)]
    answers: RowAnswers,
    /// Do not fill in a member's blank details from their row
    #[arg(long)]
    keep_blanks: bool,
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

#[derive(Serialize)]
struct Imported {
    added: usize,
    matched: usize,
    skipped: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    registered: Option<u32>,
}

pub(crate) fn players(club: &mut Club, import: Import) -> Result<()> {
    let Import { list, answers, keep_blanks, into, despite_other_games, preview } = import;
    let draft = list.read(ListKind::Players)?;
    let plan = ImportPlan { game: into.map(GameId), keeps_blanks: keep_blanks, ..answers.plan_for(&draft)? };
    if preview {
        let rows = club.players().preview_whole_import(&draft, &plan)?;
        return output::reply(&rows.into_iter().map(previewed).collect::<Vec<_>>());
    }
    let imported = club
        .players_mut()
        .import(&draft, &plan, CommandOptions { despite_other_games, ..CommandOptions::default() })
        .map_err(|failure| {
            let advice = advice(&failure);
            let error = Error::from(club.explain(failure));
            if let Some(advice) = advice { error.advising(&advice) } else { error }
        })?;
    ListFile::say_what_was_assumed(&draft);
    if imported.filled > 0 {
        output::complain(&format!("note: Members whose blank details were filled in: {}.", imported.filled));
    }
    let ImportSummary { added, matched, skipped } = imported.summary;
    output::reply(&Imported { added, matched, skipped, registered: into.map(|_| imported.registered) })
}

pub(crate) fn questions(club: &mut Club, name: &str, list: ListFile) -> Result<u32> {
    let draft = list.read(ListKind::Questions)?;
    let set = club.contests_mut().import_questions(name, &draft)?;
    ListFile::say_what_was_assumed(&draft);
    Ok(set.0)
}

pub(crate) fn list(club: &Club) -> Result<()> {
    let rows = club.players().imports()?.into_iter().map(|it| {
        let (at, game) = (Timestamp(it.at).to_string(), it.game.map(|game| game.0));
        let mut row = json!({"id": it.id.0, "at": at, "file": it.file, "added": it.added, "registered": it.registered, "game": game});
        if it.nights > 0 {
            row["nights"] = it.nights.into();
        }
        row
    });
    output::reply(&rows.collect::<Vec<_>>())
}

pub(crate) fn take_back(club: &mut Club, id: u32) -> Result<()> {
    let TakenBack { removed, kept, unregistered, emptied, nights, nights_kept } =
        club.players_mut().take_back_import(ImportId(id))?;
    if emptied > 0 {
        output::complain(&format!("note: Members whose details are blank again: {emptied}."));
    }
    let mut reply = json!({"removed": removed, "kept": kept, "unregistered": unregistered});
    if !nights.is_empty() || nights_kept > 0 {
        (reply["nights_removed"], reply["nights_kept"]) = (nights.len().into(), nights_kept.into());
    }
    output::reply(&reply)
}

fn previewed(PreviewRow { line, details, fate, fills, .. }: PreviewRow) -> Value {
    let (status, player, reason) = match fate {
        RowFate::New => ("added", None, None),
        RowFate::Matched { player } => ("matched", Some(player.0), None),
        RowFate::Repeated { .. } => ("matched", None, None),
        RowFate::Skipped => ("skipped", None, None),
        RowFate::Nobody { reason } => ("skipped", None, Some(json!(reason))),
        RowFate::Unsure { doubt: RowDoubt::SamePerson { .. } } => ("unsure", None, Some("same_person".into())),
        RowFate::Unsure { doubt: RowDoubt::WhichMember } => ("unsure", None, Some("which_member".into())),
        RowFate::Unsure { doubt: RowDoubt::NoPlayer } => ("unsure", None, Some("no_player".into())),
    };
    let mut row = json!({
        "line": line, "status": status, "player": player, "name": details.name, "reading": details.reading,
        "affiliation": details.affiliation, "note": details.note, "tags": details.tags,
    });
    if let Some(reason) = reason {
        row["reason"] = reason;
    }
    if !fills.is_empty() {
        row["fills"] = json!(fills);
    }
    row
}
