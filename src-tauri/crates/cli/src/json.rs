//! Reading JSON strictly, with errors that say where the trouble is.

use std::fmt::Display;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

const EXCERPT_CHARS: usize = 500;

pub(crate) type Object = Map<String, Value>;

/// `T` is a map, or a struct that flattens one. The error names the field.
pub(crate) fn parse_object<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    let mut deserializer = serde_json::Deserializer::from_str(text);
    let object = serde_path_to_error::deserialize(&mut deserializer).map_err(excerpt)?;
    deserializer.end().map_err(excerpt)?;
    Ok(object)
}

/// Reads `given` as a `T`, and refuses any part of it that `T` has no place for.
pub(crate) fn read<T: Serialize + DeserializeOwned>(given: &Value) -> Result<T, String> {
    let read = serde_path_to_error::deserialize(given).map_err(excerpt)?;
    check_all_is_read(given, &json!(read), "").map(|()| read)
}

/// Compares what was given with what was read from it, written out again.
///
/// The core's types pass over unknown fields, as stored data needs. Serde also takes an array in place of an object,
/// which would make the order of fields a promise.
pub(crate) fn check_all_is_read(given: &Value, read: &Value, path: &str) -> Result<(), String> {
    match (given, read) {
        (Value::Object(given), Value::Object(read)) => given.iter().try_for_each(|(field, given)| {
            let path = if path.is_empty() { field.clone() } else { format!("{path}.{field}") };
            check_all_is_read(given, read.get(field).ok_or_else(|| unknown_field(&path))?, &path)
        }),
        (Value::Array(given), Value::Array(read)) => (given.iter().zip(read).enumerate())
            .try_for_each(|(index, (given, read))| check_all_is_read(given, read, &format!("{path}[{index}]"))),
        (Value::Array(_), Value::Object(_)) => {
            Err(excerpt(format!("{path}: invalid type: sequence, expected an object")))
        }
        _ => Ok(()),
    }
}

pub(crate) fn unknown_field(path: &str) -> String {
    excerpt(format!("{path}: unknown field `{}`", path.rsplit('.').next().unwrap_or(path)))
}

/// The name of a value of one of the core's enums. Scripts spell a re-entry without the underscore.
pub(crate) fn name(value: impl Serialize) -> String {
    json!(value).as_str().unwrap_or_default().replace("re_entry", "reentry")
}

/// An error quotes the input, which can be megabytes.
pub(crate) fn excerpt(text: impl Display) -> String {
    let mut text = text.to_string();
    if let Some((end, _)) = text.char_indices().nth(EXCERPT_CHARS) {
        text.replace_range(end.., "…");
    }
    text
}
