//! A language's messages, and the functions that they can call. `ui/src/kit/locale.ts` does the same for the windows.

use std::borrow::Borrow;
use std::sync::{Arc, Weak};

use chrono::DateTime;
use gyoji_rules::{Instant, Span};
use icu_locale_core::Locale;
use icu_plurals::{PluralCategory, PluralRules};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::catalogues::Catalogues;
use crate::figures::Figures;
use crate::function::Function;
use crate::language::Language;
use crate::message::{Facts, Label, Message};
use crate::messages::{common, record};
use crate::region::Reader;

/// Everything that is needed to write for one reader. Make one for a job, such as a sheet, and drop it afterwards.
pub struct Words {
    catalogues: Catalogues,
    ordinal_rules: PluralRules,
    /// How numbers are written, in messages and beside them.
    pub figures: Figures,
}

impl Words {
    /// Given only a language, it writes figures as that language does.
    pub fn new(reader: impl Into<Reader>) -> Arc<Self> {
        let Reader { language, region } = reader.into();
        let tag = region.as_ref().map_or(language.tag(), |region| &region.tag);
        Self::with(language, Figures::of_locale(tag), Vec::new())
    }

    /// Each of `own_functions` takes the place of the usual function of its name.
    pub fn with(language: Language, figures: Figures, own_functions: Vec<Function>) -> Arc<Self> {
        let locale = language.tag().parse().unwrap_or(Locale::UNKNOWN);
        let ordinal_rules =
            PluralRules::try_new_ordinal(locale.into()).expect("any locale falls back to the root's data");
        // A cycle, since a message calls functions that say other messages.
        Arc::new_cyclic(|words| Self {
            catalogues: Catalogues::new(language, [own_functions, usual_functions(words)].concat()),
            ordinal_rules,
            figures,
        })
    }

    /// Text among the arguments is put in as it is, whatever it holds.
    pub fn say(&self, message: impl Message) -> String {
        let (key, facts) = message.into_key_and_facts();
        self.say_by_key(key, &facts)
    }

    /// For a key that is known only at run time, and that a test must therefore check.
    pub fn say_by_key(&self, key: &str, facts: &Facts) -> String {
        self.catalogues.format(key, facts)
    }

    /// `1,234`.
    pub fn number(&self, number: impl Into<i128>) -> String {
        self.figures.number(number)
    }

    /// `3rd`.
    pub fn ordinal(&self, place: u32) -> String {
        self.say(common::Ordinal { number: place.into() })
    }

    /// `Ann, Ben, Cy`.
    pub fn list(&self, items: impl IntoIterator<Item = impl Borrow<str>>) -> String {
        self.join(items, record::COMMA)
    }

    /// `Clock paused · Table added`.
    pub fn phrases(&self, phrases: impl IntoIterator<Item = impl Borrow<str>>) -> String {
        self.join(phrases, common::BETWEEN_PHRASES)
    }

    /// Whole sentences, each with its own full stop.
    pub fn sentences(&self, sentences: impl IntoIterator<Item = impl Borrow<str>>) -> String {
        self.join(sentences, common::BETWEEN_SENTENCES)
    }

    /// Empty parts are left out.
    pub fn join(&self, parts: impl IntoIterator<Item = impl Borrow<str>>, separator: Label) -> String {
        parts.into_iter().filter(|part| !part.borrow().is_empty()).collect::<Vec<_>>().join(&self.say(separator))
    }

    fn ordinal_form(&self, number: u64) -> &'static str {
        match self.ordinal_rules.category_for(number) {
            PluralCategory::Zero => "zero",
            PluralCategory::One => "one",
            PluralCategory::Two => "two",
            PluralCategory::Few => "few",
            PluralCategory::Many => "many",
            PluralCategory::Other => "other",
        }
    }

    /// To the nearest second, or to the minute from an hour up.
    fn duration(&self, Span(millis): Span) -> String {
        let total = (millis + 500) / 1_000;
        match (total / 3_600, total / 60 % 60, total % 60) {
            (hours @ 1.., minutes, _) => self.say(common::HoursMinutes { hours, minutes }),
            (_, 0, seconds) => self.say(common::Seconds { seconds }),
            (_, minutes, 0) => self.say(common::Minutes { minutes }),
            (_, minutes, seconds) => self.say(common::MinutesSeconds { minutes, seconds }),
        }
    }

    fn seat(&self, Seat { table, seat }: Seat) -> String {
        self.say(common::Seat { table: &self.say(common::Table { table }), seat })
    }

    fn setting(&self, setting: String) -> String {
        self.say_by_key(&format!("settings.{setting}"), &Facts::new())
    }
}

#[derive(Deserialize)]
struct Person {
    name: String,
}

#[derive(Deserialize)]
struct Seat {
    table: i64,
    seat: i64,
}

/// `build/signature.rs` lists what each takes.
fn usual_functions(words: &Weak<Words>) -> Vec<Function> {
    vec![
        bind(words, "NUMBER", |words, [number]: [i64; 1]| words.number(number)),
        bind(words, "DIGITS", |_, [number]: [i64; 1]| number.to_string()),
        bind(words, "ORDINAL", |words, [place]: [u32; 1]| words.ordinal(place)),
        bind(words, "ORDINAL_FORM", |words, [number]: [u64; 1]| words.ordinal_form(number).to_owned()),
        bind(words, "MONEY", |words, (amount, currency)| words.figures.money(amount, currency)),
        bind(words, "MULTIPLIER", |words, [hundredths]: [u32; 1]| words.figures.multiplier(hundredths)),
        bind(words, "DURATION", |words, [span]: [Span; 1]| words.duration(span)),
        bind(words, "DATETIME", |_, [at]: [Instant; 1]| in_utc(at)),
        bind(words, "PERSON", |_, [person]: [Person; 1]| person.name),
        bind(words, "SEAT", |words, [seat]: [Seat; 1]| words.seat(seat)),
        bind(words, "SETTING", |words, [setting]: [String; 1]| words.setting(setting)),
        bind(words, "SETTINGS", |words, [all]: [Vec<String>; 1]| {
            words.list(all.into_iter().map(|it| words.setting(it)))
        }),
        bind(words, "REASON", |words, [reason]: [String; 1]| {
            words.say_by_key(&format!("common.reason_{reason}"), &Facts::new())
        }),
    ]
}

fn bind<Arguments: DeserializeOwned + 'static>(
    words: &Weak<Words>,
    name: &'static str,
    body: fn(&Words, Arguments) -> String,
) -> Function {
    let words = Weak::clone(words);
    Function::new(name, move |arguments| words.upgrade().map(|words| body(&words, arguments)).unwrap_or_default())
}

/// This crate knows no time zone. A sheet works its local times out first, and uses `dates.ftl`.
fn in_utc(Instant(millis): Instant) -> String {
    DateTime::from_timestamp_millis(millis).unwrap_or_default().to_string()
}
