//! The flags that say who a row is. Doc comments on them are the text of `--help`.

use clap::{Args, ValueEnum};
use gyoji_club::rules::PlayerId;
use gyoji_club::{AlikeRows, Failure, ImportPlan, PendingImport, RosterError, RowChoice};

use crate::error::Result;

#[derive(Args)]
pub(super) struct RowAnswers {
    /// Who a line is: new, skip, same (as another line of that name) or a player's id, such as 3=new,7=12
    #[arg(long, value_delimiter = ',', value_name = "LINE=WHO", value_parser = row_choice)]
    row: Vec<(u32, RowChoice)>,
    /// Whether rows of one name and affiliation that differ in another cell are the same person
    #[arg(long, value_name = "WORD")]
    namesakes: Option<Namesakes>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Namesakes {
    Same,
    Different,
}

impl RowAnswers {
    /// A mistyped line is refused, since the row that was meant would otherwise be imported unanswered.
    pub(super) fn plan_for(self, draft: &PendingImport) -> Result<ImportPlan> {
        self.row.iter().try_for_each(|&(line, _)| draft.check_has_row(line))?;
        let alike_rows = self.namesakes.map(|answer| match answer {
            Namesakes::Same => AlikeRows::Same,
            Namesakes::Different => AlikeRows::Different,
        });
        Ok(ImportPlan { choices: self.row, alike_rows, ..ImportPlan::default() })
    }
}

/// The flags that answer it, if it is a question about a row.
pub(super) fn advice(failure: &Failure) -> Option<String> {
    let Failure::Roster(error) = failure else { return None };
    match error {
        RosterError::RosterMaybeSamePerson { line, .. } => Some(format!(
            "Give --row {line}=same or --row {line}=new, or for all such rows --namesakes same or different."
        )),
        RosterError::RosterWhichMember { line, .. } => {
            Some(format!("Give --row {line}=ID with the player's id from `players list`, or --row {line}=new."))
        }
        RosterError::RosterMaybeNoPlayer { line, .. } => {
            Some(format!("Or give --row {line}=skip or --row {line}=new."))
        }
        _ => None,
    }
}

fn row_choice(text: &str) -> std::result::Result<(u32, RowChoice), &'static str> {
    let (line, who) = text.split_once('=').ok_or("write a line, = and who it is, as in 3=new")?;
    let choice = match who {
        "new" => RowChoice::New,
        "same" => RowChoice::Repeated,
        "skip" => RowChoice::Skipped,
        id => RowChoice::Matched {
            player: PlayerId(id.parse().map_err(|_| "expected new, same, skip or a player's id")?),
        },
    };
    Ok((line.parse().map_err(|_| "expected the number of a line before =")?, choice))
}
