//! A value that is kept in memory and in a JSON file.

use std::path::PathBuf;
use std::{fs, io};

use parking_lot::Mutex;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

pub(super) struct JsonFile<T> {
    path: PathBuf,
    value: Mutex<T>,
}

impl<T: Serialize + DeserializeOwned + Default + Clone + PartialEq> JsonFile<T> {
    /// A file that is missing or damaged gives the default.
    pub(super) fn read(path: PathBuf) -> Self {
        let value = fs::read(&path).ok().and_then(|json| serde_json::from_slice(&json).ok()).unwrap_or_default();
        Self { path, value: Mutex::new(value) }
    }

    pub(super) fn get<R>(&self, read: impl FnOnce(&T) -> R) -> R {
        read(&self.value.lock())
    }

    /// Writes the file if the value has changed. A failed write is ignored, since no game depends on this file.
    pub(super) fn update<R>(&self, change: impl FnOnce(&mut T) -> R) -> R {
        let mut value = self.value.lock();
        let before = value.clone();
        let result = change(&mut value);
        if *value != before {
            self.write(&value).ok();
        }
        result
    }

    fn write(&self, value: &T) -> io::Result<()> {
        self.path.parent().map(fs::create_dir_all).transpose()?;
        fs::write(&self.path, serde_json::to_vec_pretty(value)?)
    }
}

/// For `deserialize_with`: a field that does not fit its type takes its default.
pub(super) fn or_default<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(json: D) -> Result<T, D::Error> {
    Ok(T::deserialize(Value::deserialize(json)?).unwrap_or_default())
}
