//! The languages that there are: one for each folder of `locales/`.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use specta::Type;

static LANGUAGES: &[Language] = &include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// Written as its tag, such as `en` or `pt-BR`, which is the name of its folder in `locales/`.
#[derive(Clone, Copy, Type)]
#[specta(type = String)]
pub struct Language {
    tag: &'static str,
    /// The name and the text of each catalogue.
    files: &'static [(&'static str, &'static str)],
}

/// No folder of `locales/` has this name.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no language “{0}”")]
pub struct UnknownLanguage(String);

impl Language {
    /// In the order of their tags.
    pub fn all() -> &'static [Self] {
        LANGUAGES
    }

    /// The language that the others are translated from.
    pub fn english() -> Self {
        "en".parse().expect("the build script has read locales/en")
    }

    /// As in BCP 47.
    pub fn tag(self) -> &'static str {
        self.tag
    }

    pub(crate) fn files(self) -> &'static [(&'static str, &'static str)] {
        self.files
    }
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(tag: &str) -> Result<Self, UnknownLanguage> {
        Self::all().iter().copied().find(|language| language.tag == tag).ok_or_else(|| UnknownLanguage(tag.to_owned()))
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.tag == other.tag
    }
}

impl Eq for Language {}

impl fmt::Debug for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.tag)
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.tag)
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
