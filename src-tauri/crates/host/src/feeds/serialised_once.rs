//! A part of a frame that hundreds of followers share. It is turned into JSON for the first, and copied for the rest.

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use serde::ser::Error;
use serde::{Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};

#[derive(Debug)]
pub(crate) struct SerialisedOnce<T> {
    value: T,
    json: OnceLock<serde_json::Result<Box<RawValue>>>,
}

impl<T> SerialisedOnce<T> {
    pub(crate) fn shared(value: T) -> Arc<Self> {
        Arc::new(Self { value, json: OnceLock::new() })
    }
}

impl<T> Deref for SerialisedOnce<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Serialize> Serialize for SerialisedOnce<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = self.json.get_or_init(|| to_raw_value(&self.value));
        json.as_ref().map_err(S::Error::custom)?.serialize(serializer)
    }
}
