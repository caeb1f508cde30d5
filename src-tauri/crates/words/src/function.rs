//! Passing JSON facts through Fluent, which knows only text and numbers, to functions that take typed values.

use std::borrow::Cow;
use std::sync::Arc;

use fluent_bundle::FluentValue;
use fluent_bundle::types::FluentType;
use intl_memoizer::{IntlLangMemoizer, concurrent};
use serde::de::DeserializeOwned;
use serde_json::Value;

/// Something that a message can call, such as `MONEY`.
#[derive(Clone)]
pub struct Function {
    pub(crate) name: &'static str,
    body: Arc<dyn Fn(Value) -> Option<String> + Send + Sync>,
}

impl Function {
    /// `body` takes the arguments as a tuple or an array.
    pub fn new<Arguments: DeserializeOwned>(
        name: &'static str,
        body: impl Fn(Arguments) -> String + Send + Sync + 'static,
    ) -> Self {
        Self { name, body: Arc::new(move |arguments| serde_json::from_value(arguments).ok().map(&body)) }
    }

    pub(crate) fn call(&self, arguments: &[FluentValue]) -> FluentValue<'static> {
        let text = (self.body)(arguments.iter().map(to_json).collect());
        // Fluent would print the function's name and report nothing.
        debug_assert!(text.is_some(), "{} cannot take {arguments:?}", self.name);
        text.map_or(FluentValue::Error, FluentValue::from)
    }
}

pub(crate) fn to_fluent(fact: &Value) -> FluentValue<'_> {
    match fact {
        Value::String(text) => text.into(),
        Value::Number(number) => number.as_f64().into(),
        other => FluentValue::Custom(Box::new(Structured(other.clone()))),
    }
}

fn to_json(value: &FluentValue) -> Value {
    match value {
        FluentValue::String(text) => text.as_ref().into(),
        // Fluent holds numbers as floats. The core's are whole, and its limits keep them exact.
        FluentValue::Number(number) => (number.value as i64).into(),
        FluentValue::Custom(custom) => {
            custom.as_ref().as_any().downcast_ref().map_or(Value::Null, |Structured(json)| json.clone())
        }
        FluentValue::None | FluentValue::Error => Value::Null,
    }
}

/// An object or a list, on its way to a function.
#[derive(Debug, Clone, PartialEq)]
struct Structured(Value);

impl FluentType for Structured {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        self.0.to_string().into()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.0.to_string().into()
    }
}
