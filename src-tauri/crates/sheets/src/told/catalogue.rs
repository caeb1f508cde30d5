//! The windows' own catalogues, so that no sentence is written twice.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::Language;

type Catalogue = HashMap<String, String>;

macro_rules! catalogue {
    ($language:literal) => {
        catalogue!($language: "common", "desk", "exports", "record", "settings")
    };
    ($language:literal: $($file:literal),*) => {
        LazyLock::new(|| {
            read(&[$(($file, include_str!(concat!("../../../../../ui/src/locales/", $language, "/", $file, ".json")))),*])
        })
    };
}

static ENGLISH: LazyLock<Catalogue> = catalogue!("en");
static JAPANESE: LazyLock<Catalogue> = catalogue!("ja");

fn read(files: &[(&str, &str)]) -> Catalogue {
    let messages = files.iter().flat_map(|&(file, json)| {
        let messages: Catalogue = serde_json::from_str(json).unwrap_or_default();
        messages.into_iter().map(move |(name, text)| (format!("{file}.{name}"), text))
    });
    messages.collect()
}

impl Language {
    pub(super) fn find(self, key: &str) -> Option<&'static str> {
        let catalogue = match self {
            Self::En => &ENGLISH,
            Self::Ja => &JAPANESE,
        };
        catalogue.get(key).map(String::as_str)
    }

    /// A key is the catalogue's name, a dot, and the message's name.
    pub(crate) fn message(self, key: &str) -> &'static str {
        let message = self.find(key);
        debug_assert!(message.is_some(), "no catalogue has {key}");
        message.unwrap_or_default()
    }

    pub(crate) fn say(self, key: &str, facts: &[(&str, &str)]) -> String {
        let fact = |wanted: &str| facts.iter().find(|(name, _)| *name == wanted).map(|(_, words)| (*words).to_owned());
        fill_message(self.message(key), |name| fact(name).unwrap_or_default())
    }
}

/// Fills each `{fact}` in one pass, so that braces in someone's name stay as they are.
pub fn fill_message(template: &str, words_for: impl Fn(&str) -> String) -> String {
    let (mut filled, mut rest) = (String::new(), template);
    while let Some((before, opened)) = rest.split_once('{')
        && let Some((fact, after)) = opened.split_once('}')
    {
        filled.extend([before, &words_for(fact)]);
        rest = after;
    }
    filled + rest
}
