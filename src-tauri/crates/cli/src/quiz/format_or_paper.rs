//! A round's format as scripts name it, for whom a paper is the format `paper`.

use gyoji_club::rules::quiz::Format;
use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Clone, Copy)]
pub(crate) struct FormatName(pub(crate) Option<Format>);

impl Serialize for FormatName {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Some(format) => format.serialize(serializer),
            None => serializer.serialize_str("paper"),
        }
    }
}

/// `null` is no name.
impl<'de> Deserialize<'de> for FormatName {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Format::or_paper(serde_json::Value::String(String::deserialize(deserializer)?).into_deserializer())
            .map(Self)
            .map_err(serde::de::Error::custom)
    }
}
