//! Laying a script's settings over the core's, both as JSON.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::json::{self, Object};

/// Every error is a sentence that names the setting.
pub(crate) struct Changes {
    /// What the script gave and has not yet been applied.
    given: Object,
    /// In the core's form.
    settings: Value,
}

impl Changes {
    pub(super) fn new(old: &impl Serialize, given: Object) -> Self {
        Self { given, settings: json!(old) }
    }

    /// The setting of this name, if it was given. `null` is a value only where `T` is an `Option`.
    pub(crate) fn take<T: Serialize + DeserializeOwned>(&mut self, name: &str) -> Result<Option<T>, String> {
        let Some(given) = self.given.remove(name) else { return Ok(None) };
        Ok(json::read::<BTreeMap<String, T>>(&json!({ name: given }))?.remove(name))
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.given.contains_key(name)
    }

    pub(super) fn set_all(&mut self, settings: &impl Serialize) {
        self.settings = json!(settings);
    }

    /// Takes one field out of a setting that is an object.
    pub(super) fn take_field(&mut self, name: &str, field: &str) -> Option<Value> {
        self.given.get_mut(name)?.as_object_mut()?.remove(field)
    }

    /// `path` is a JSON pointer into the core's settings, such as `/rating/k`.
    pub(crate) fn set(&mut self, path: &str, value: impl Serialize) {
        *path.split('/').skip(1).fold(&mut self.settings, |settings, field| &mut settings[field]) = json!(value);
    }

    /// If the setting of this name was given, converts it and puts it at `path`.
    pub(crate) fn convert<T, U>(&mut self, name: &str, path: &str, convert: impl FnOnce(T) -> U) -> Result<(), String>
    where
        T: Serialize + DeserializeOwned,
        U: Serialize,
    {
        if let Some(given) = self.take(name)? {
            self.set(path, convert(given));
        }
        Ok(())
    }

    /// For a setting that is an object or a list of objects, with fields that scripts may leave out.
    pub(super) fn fill_in(&mut self, name: &str, defaults: Value) {
        let objects = match self.given.get_mut(name) {
            Some(Value::Array(list)) => list.iter_mut().collect(),
            one => Vec::from_iter(one),
        };
        for given in objects.into_iter().filter_map(Value::as_object_mut) {
            *given = defaults.as_object().cloned().into_iter().flatten().chain(given.clone()).collect();
        }
    }

    /// For a field of the core's that is no setting for scripts.
    pub(crate) fn forbid(&self, name: &str) -> Result<(), String> {
        if self.given.contains_key(name) { Err(json::unknown_field(name)) } else { Ok(()) }
    }

    /// Every setting that is still left goes to the core's field of the same name.
    pub(super) fn finish<S: Serialize + DeserializeOwned>(mut self) -> Result<S, String> {
        for (name, value) in self.given {
            self.settings[name] = value;
        }
        json::read(&self.settings)
    }
}
