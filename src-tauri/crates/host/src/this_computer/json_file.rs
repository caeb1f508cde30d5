//! A value that is kept in memory and in a JSON file.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use parking_lot::Mutex;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

pub(crate) struct JsonFile<T> {
    path: PathBuf,
    value: Mutex<T>,
    is_durable: bool,
}

impl<T: Serialize + DeserializeOwned + Default + Clone + PartialEq> JsonFile<T> {
    /// A file that is missing or damaged gives the default.
    pub(crate) fn read(path: PathBuf) -> Self {
        let value = fs::read(&path).ok().and_then(|json| serde_json::from_slice(&json).ok()).unwrap_or_default();
        Self { path, value: Mutex::new(value), is_durable: false }
    }

    /// Each write then waits for the disk, so that a power cut cannot bring back what was there before.
    pub(crate) fn durable(self) -> Self {
        Self { is_durable: true, ..self }
    }

    pub(crate) fn get<R>(&self, read: impl FnOnce(&T) -> R) -> R {
        read(&self.value.lock())
    }

    /// Writes the file if the value has changed. A failed write is ignored, since no game depends on this file.
    pub(crate) fn update<R>(&self, change: impl FnOnce(&mut T) -> R) -> R {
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
        // Written whole before it gets its name, so that a kill leaves the old file or the new one.
        let partial = self.path.with_extension("partial");
        let mut file = File::create(&partial)?;
        file.write_all(&serde_json::to_vec_pretty(value)?)?;
        if self.is_durable {
            file.sync_all()?;
        }
        drop(file);
        fs::rename(partial, &self.path)
    }
}

/// For `deserialize_with`: a field that does not fit its type takes its default.
pub(crate) fn or_default<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(json: D) -> Result<T, D::Error> {
    Ok(T::deserialize(Value::deserialize(json)?).unwrap_or_default())
}
