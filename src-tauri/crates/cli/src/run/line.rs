//! Reading one line: its op, and the time that any op may carry.

use gyoji_club::Failure;
use gyoji_club::rules::{AnyCommand, CommandJson, GameState, Instant, Refusal, Unreadable};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::request::Request;
use crate::error::{Error, Fault, Result};
use crate::json::{self, Object, excerpt};
use crate::timestamp::Timestamp;

pub(super) struct Line {
    pub(super) op: Op,
    pub(super) at: Option<Instant>,
}

pub(super) enum Op {
    /// One of the game's own, in the form that the core gives it.
    Command(AnyCommand),
    /// What correcting a quiz's entry would do.
    Preview(AnyCommand),
    Request(Request),
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
struct Envelope {
    op: String,
    at: Option<Timestamp>,
    #[serde(flatten)]
    fields: Object,
}

impl Line {
    pub(super) fn parse(text: &str, game: GameState) -> Result<Self> {
        if text.is_empty() {
            return Err(malformed("it is blank".into()));
        }
        let Envelope { op, at, fields } = json::parse_object(text).map_err(malformed)?;
        let mut given = CommandJson { op, fields };
        let op = if given.names::<Request>() {
            Op::Request(strictly(&given, given.read())?)
        } else if take_preview(&mut given)? {
            Op::Preview(strictly(&given, given.read_for(game))?)
        } else {
            Op::Command(strictly(&given, given.read_for(game))?)
        };
        Ok(Self { op, at: at.map(|Timestamp(at)| at) })
    }
}

pub(super) fn malformed(detail: String) -> Error {
    Fault::MalformedLine { detail: excerpt(detail) }.into()
}

fn take_preview(given: &mut CommandJson) -> Result<bool> {
    let has_preview = matches!(given.op.as_str(), "amend_entry" | "remove_entry" | "adjust" | "declare");
    match has_preview.then(|| given.fields.remove("preview")).flatten() {
        None | Some(Value::Null) => Ok(false),
        Some(Value::Bool(wanted)) => Ok(wanted),
        Some(_) => Err(malformed("preview: invalid type, expected a boolean".into())),
    }
}

/// Also refuses a field that the op does not have.
fn strictly<T: Serialize>(given: &CommandJson, read: std::result::Result<T, Unreadable>) -> Result<T> {
    let read = read.map_err(|unreadable| match unreadable {
        Unreadable::UnknownOp => Fault::UnknownOp { op: excerpt(&given.op) }.into(),
        Unreadable::OpOfAnotherGame => Failure::from(Refusal::NotInThisGame).into(),
        Unreadable::Malformed { detail } => malformed(detail),
    })?;
    // An op without fields is written as just its name.
    let fields_read = json!(read).get_mut(&given.op).map_or(json!({}), Value::take);
    json::check_all_is_read(&json!(given.fields), &fields_read, &given.op).map_err(malformed)?;
    Ok(read)
}
