//! Reading one line: its op, and the time that any op may carry.

use gyoji_club::rules::Instant;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::error::Fault;
use crate::json::{self, excerpt};
use crate::timestamp::Timestamp;

pub(super) struct Line<O> {
    pub(super) op: O,
    pub(super) at: Option<Instant>,
}

#[derive(Deserialize)]
struct Envelope {
    op: String,
    at: Option<Timestamp>,
    #[serde(flatten)]
    fields: Map<String, Value>,
}

impl<O: DeserializeOwned> Line<O> {
    /// Whether the line names one of these ops, whatever its fields.
    pub(super) fn knows(text: &str) -> bool {
        !matches!(Self::parse(text), Err(Fault::UnknownOp { .. }))
    }

    pub(super) fn parse(text: &str) -> Result<Self, Fault> {
        let malformed = |detail| Fault::MalformedLine { detail };
        if text.is_empty() {
            return Err(malformed("it is blank".to_owned()));
        }
        let Envelope { op: name, at, fields } = json::parse_object(text).map_err(malformed)?;

        // Read as `{op: fields}`, because with the tag among the fields serde cannot say which of them is wrong.
        let tagged = Value::from_iter([(name.as_str(), fields)]);
        let op = serde_path_to_error::deserialize(tagged).map_err(|error| match error.path().iter().next() {
            None => Fault::UnknownOp { op: excerpt(name) },
            Some(_) => malformed(excerpt(error)),
        })?;
        Ok(Self { op, at: at.map(|Timestamp(at)| at) })
    }
}
