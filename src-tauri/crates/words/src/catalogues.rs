//! One language's Fluent files. Each is parsed when one of its messages is first asked for.

use std::collections::HashMap;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::function::{Function, to_fluent};
use crate::language::Language;
use crate::message::Facts;

type Bundle = FluentBundle<FluentResource>;

pub(crate) struct Catalogues {
    language: Language,
    functions: Vec<Function>,
    /// By name.
    files: HashMap<&'static str, (&'static str, OnceLock<Bundle>)>,
}

impl Catalogues {
    /// Of two functions with one name, the first is used.
    pub(crate) fn new(language: Language, functions: Vec<Function>) -> Self {
        let files = language.files().iter().map(|&(name, source)| (name, (source, OnceLock::new())));
        Self { language, functions, files: files.collect() }
    }

    /// The tests rule out a missing message or argument. Should one get past them, a release shows its name.
    pub(crate) fn format(&self, key: &str, facts: &Facts) -> String {
        let text = self.try_format(key, facts);
        debug_assert!(text.is_some(), "{:?} has no message {key}", self.language);
        text.unwrap_or_else(|| key.to_owned())
    }

    fn try_format(&self, key: &str, facts: &Facts) -> Option<String> {
        let (file, id) = key.split_once('.')?;
        let (source, bundle) = self.files.get(file)?;
        let bundle = bundle.get_or_init(|| self.parse(source));
        let arguments: FluentArgs = facts.iter().map(|(name, fact)| (name.as_str(), to_fluent(fact))).collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(bundle.get_message(id)?.value()?, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{key} in {:?}: {errors:?}", self.language);
        Some(text.into_owned())
    }

    fn parse(&self, source: &str) -> Bundle {
        // Fluent takes the plural rules from this tag.
        let mut bundle = Bundle::new_concurrent(self.language.tag().parse().into_iter().collect());
        // Otherwise each argument is wrapped in invisible direction marks, which would end up in spreadsheets and JSON.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(readable_part, _)| readable_part);
        bundle.add_resource_overriding(resource);
        for function in self.functions.iter().cloned() {
            bundle.add_function(function.name, move |arguments, _| function.call(arguments)).ok();
        }
        bundle
    }
}
