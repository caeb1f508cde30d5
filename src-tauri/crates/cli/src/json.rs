//! Reading JSON strictly, with errors that say where the trouble is.

use std::fmt::{self, Display};
use std::marker::PhantomData;

use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeOwned, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

const EXCERPT_CHARS: usize = 500;

/// One whole object. The error names the field.
pub(crate) fn parse_object<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    let mut deserializer = serde_json::Deserializer::from_str(text);
    let Object(object) = serde_path_to_error::deserialize(&mut deserializer).map_err(excerpt)?;
    deserializer.end().map_err(excerpt)?;
    Ok(object)
}

/// An error quotes the input, which can be megabytes.
pub(crate) fn excerpt(text: impl Display) -> String {
    let mut text = text.to_string();
    if let Some((end, _)) = text.char_indices().nth(EXCERPT_CHARS) {
        text.replace_range(end.., "…");
    }
    text
}

/// A `T` written as an object. Serde alone also takes an array, which would make the order of fields a promise.
pub(crate) struct Object<T>(pub(crate) T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Object<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(ObjectVisitor(PhantomData)).map(Self)
    }
}

struct ObjectVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for ObjectVisitor<T> {
    type Value = T;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
        T::deserialize(MapAccessDeserializer::new(map))
    }
}

/// A field that may be left out. Unlike with an `Option`, `null` is a value, and only if `T` says so.
pub(crate) struct Given<T>(pub(crate) Option<T>);

impl<T> Given<Option<T>> {
    /// For a setting that `null` turns off.
    pub(crate) fn over<U>(self, old: Option<U>, convert: impl FnOnce(T) -> U) -> Option<U> {
        self.0.map_or(old, |given| given.map(convert))
    }
}

impl<T> Default for Given<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Given<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        T::deserialize(deserializer).map(Some).map(Self)
    }
}
