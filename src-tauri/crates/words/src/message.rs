//! A message that is ready to be put into a language.

use serde_json::{Map, Value};

/// A message's arguments, by name.
pub type Facts = Map<String, Value>;

/// One of the items in [`messages`](crate::messages), with its arguments.
pub trait Message {
    /// The key is the file's name, a dot, and the message's name in that file.
    fn into_key_and_facts(self) -> (&'static str, Facts);
}

/// A message that takes no arguments.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Label(pub(crate) &'static str);

impl Message for Label {
    fn into_key_and_facts(self) -> (&'static str, Facts) {
        (self.0, Facts::new())
    }
}

pub(crate) fn facts<const N: usize>(facts: [(&str, Value); N]) -> Facts {
    facts.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}
