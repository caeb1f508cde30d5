//! The `questions` commands. Doc comments on them are the text of `--help`.

use std::io::{self, Read};

use clap::Subcommand;
use gyoji_club::rules::quiz::{self, QuestionSetId};
use gyoji_club::{Club, Failure, PasteError, QuestionSet, RosterError};
use serde::Serialize;

use crate::error::{Error, Fault, Result};
use crate::games::Created;
use crate::import::{self, ListFile};
use crate::output;
use crate::paging::try_every_row;

/// More than the core takes, so that it is the core that refuses.
const MAX_INPUT_BYTES: u64 = 64 * 1024 * 1024;

#[derive(Subcommand)]
pub(crate) enum Questions {
    /// Add a set from standard input: number, question and answer between tabs, as a spreadsheet copies them
    Add { name: String },
    /// Add a set from a file
    Import {
        name: String,
        #[command(flatten)]
        list: ListFile,
    },
    /// List the sets, latest first
    List,
    /// List a set's questions
    Show { set: u32 },
}

#[derive(Serialize)]
struct Listed {
    id: u32,
    name: String,
    questions: u32,
}

#[derive(Serialize)]
pub(crate) struct Question {
    row: u32,
    number: String,
    question: String,
    answer: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    reading: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    note: String,
}

impl Question {
    /// The core counts rows from 0.
    pub(crate) fn at(index: u32, quiz::Question { number, question, answer, reading, note }: quiz::Question) -> Self {
        Self { row: index + 1, number, question, answer, reading, note }
    }
}

pub(crate) fn execute(club: &mut Club, command: Questions) -> Result<()> {
    match command {
        Questions::Add { name } => output::reply(&Created {
            id: club.contests_mut().add_question_set(&name, &standard_input()?).map_err(with_advice)?.0,
        }),
        Questions::Import { name, list } => output::reply(&Created { id: import::questions(club, &name, list)? }),
        Questions::List => {
            let row = |QuestionSet { id, name, length }| Listed { id: id.0, name, questions: length };
            output::reply(&club.contests().question_sets()?.into_iter().map(row).collect::<Vec<_>>())
        }
        Questions::Show { set } => {
            let rows = (0..).zip(try_every_row(|slice| club.contests().questions(QuestionSetId(set), slice))?);
            output::reply(&rows.map(|(index, question)| Question::at(index, question)).collect::<Vec<_>>())
        }
    }
}

/// `questions add` has no flags, so a doubt points to the command that has.
fn with_advice(failure: Failure) -> Error {
    let flags = match &failure {
        Failure::Roster(RosterError::RosterAmbiguousEnd { .. }) => "--last-line",
        Failure::Paste(PasteError::PasteAboveHeader { .. }) => "--first-line",
        Failure::Paste(PasteError::QuestionsNeedHeader { .. }) => "--columns or --first-line",
        Failure::Roster(RosterError::RosterMultipleChoice { .. })
        | Failure::Paste(PasteError::PasteAmbiguousColumns { .. }) => "--columns",
        _ => return failure.into(),
    };
    Error::from(failure).advising(&format!("Or use `questions import` with {flags}."))
}

fn standard_input() -> Result<String> {
    let text = io::read_to_string(io::stdin().take(MAX_INPUT_BYTES));
    text.map_err(|error| Fault::InputFailed { detail: error.to_string() }.into())
}
