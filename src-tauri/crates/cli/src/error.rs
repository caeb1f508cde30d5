//! Why a line or a whole command was not done: a code, its facts, and a message in English.

use std::fmt;

use gyoji_club::{Explained, Failure, Problem};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::decimal::Decimal;
use crate::failure_message::failure_message;
use crate::timestamp::Timestamp;

pub(crate) type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, Serialize)]
pub(crate) struct Error {
    code: String,
    #[serde(flatten)]
    facts: Map<String, Value>,
    message: String,
}

/// What can go wrong outside the core.
#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
pub(crate) enum Fault {
    #[error("The line is longer than {max_bytes} bytes.")]
    LineTooLong { max_bytes: usize },
    #[error("The line is not a command: {detail}")]
    MalformedLine { detail: String },
    #[error("There is no op “{op}”.")]
    UnknownOp { op: String },
    #[error("The settings cannot be used: {detail}")]
    MalformedSettings { detail: String },
    #[error("{refused} of {lines} lines were refused. The first was line {first}.")]
    LinesRefused { refused: u64, lines: u64, first: u64 },
    /// Found by a backup, which was kept as `file`.
    #[error("{advice} The rest of the club was backed up to {file}, which displaces no good backup.")]
    GameUnreadable {
        detail: String,
        file: String,
        #[serde(skip)]
        advice: String,
    },
    #[error("--player goes only with the sheet “receipts”.")]
    PlayerNotForSheet,
    #[error("Standard input could not be read: {detail}")]
    InputFailed { detail: String },
    #[error("Standard output could not be written: {detail}")]
    OutputFailed { detail: String },
}

impl Error {
    pub(crate) fn advising(self, advice: &str) -> Self {
        Self { message: format!("{} {advice}", self.message), ..self }
    }

    /// `cause` serialises as `{"code": …}` with its facts.
    fn without_message(cause: &impl Serialize) -> Self {
        let mut facts: Map<_, _> = serde_json::to_value(cause).and_then(serde_json::from_value).unwrap_or_default();
        let code = facts.remove("code").as_ref().and_then(Value::as_str).unwrap_or_default().to_owned();
        Self { code, facts, message: String::new() }
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self { message: fault.to_string(), ..Self::without_message(&fault) }
    }
}

impl From<Explained> for Error {
    fn from(Explained { failure, player_name }: Explained) -> Self {
        let mut error = Self::without_message(&failure);
        if let Failure::Problem(Problem::BeforeLastCommand { at } | Problem::RecoveryLosesSteps { at }) = failure {
            error.facts.insert("at".to_owned(), Timestamp(at).to_string().into());
        }
        for (_, value) in error.facts.iter_mut().filter(|(fact, _)| fact.ends_with("multiplier")) {
            if let Ok(hundredths) = u32::deserialize(&*value) {
                *value = json!(Decimal::<100>(hundredths));
            }
        }
        error.message = failure_message(&failure, player_name.as_deref());
        if matches!(failure, Failure::Problem(Problem::GameUnreadable { .. })) {
            error.message.push_str(". `gyoji-cli backups recover GAME` brings it back.");
        }
        // The code that scripts have always been given for it, with the same `detail`.
        if matches!(failure, Failure::Problem(Problem::DataDamaged { .. })) {
            error.code = "storage_failed".to_owned();
        }
        error
    }
}

/// For failures that are about no player. [`gyoji_club::Club::explain`] finds the name for those that are.
impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        Explained::from(failure).into()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}: {}", self.code, self.message)
    }
}
