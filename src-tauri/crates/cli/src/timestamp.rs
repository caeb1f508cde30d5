//! Moments as scripts write them.

use std::fmt;

use chrono::{DateTime, SecondsFormat};
use gyoji_club::rules::Instant;
use serde::{Deserialize, Serialize, Serializer};

/// RFC 3339. It is read with any offset, to the millisecond, and written in UTC.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Timestamp(pub(crate) Instant);

impl TryFrom<String> for Timestamp {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let time = DateTime::parse_from_rfc3339(&text).or(Err("expected a time such as 2027-01-09T19:00:00Z"))?;
        Ok(Self(Instant(time.timestamp_millis())))
    }
}

impl fmt::Display for Timestamp {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let time = DateTime::from_timestamp_millis(self.0.0).unwrap_or_default();
        formatter.write_str(&time.to_rfc3339_opts(SecondsFormat::AutoSi, true))
    }
}

impl Serialize for Timestamp {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
