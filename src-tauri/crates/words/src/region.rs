//! The region that a computer is set to. It decides how figures are written, whatever the language of the words.

use gyoji_rules::Currency;
use icu_locale::LocaleExpander;
use icu_locale_core::LanguageIdentifier;
use icu_locale_core::subtags::Language as LanguageCode;
use serde::Serialize;
use specta::Type;

use crate::language::Language;

/// In these countries the language decides how figures are written.
const WITH_SEVERAL_NOTATIONS: [&str; 4] = ["BE", "CA", "CH", "LU"];

/// How figures are written at one computer, and what is paid with there.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Region {
    /// A locale such as `de-CH-u-nu-latn`. Its digits are always 0 to 9, since the clock's font has no others.
    pub tag: String,
    /// `None` if the system names no country.
    pub currency: Option<Currency>,
}

/// Whom something is written for.
#[derive(Debug, Clone)]
pub struct Reader {
    /// The language of the words.
    pub language: Language,
    /// `None` writes figures as the language does.
    pub region: Option<Region>,
}

impl Region {
    /// From a locale as Linux or Windows names it, such as `de_DE.UTF-8@euro` or `de-DE_phoneb`. `None` for `C`.
    pub fn of_locale(name: &str) -> Option<Self> {
        identifier(name).map(Self::of)
    }

    /// From a name such as `en_DE` or `en_US@rg=dezzzz`. macOS puts the display language first, and yet writes
    /// figures as the country does.
    pub fn of_apple_locale(name: &str) -> Option<Self> {
        let mut locale = identifier(name)?;
        let chosen = name.split_once("rg=").and_then(|(_, region)| region.get(..2)?.parse().ok());
        locale.region = chosen.or(locale.region);
        if locale.region.is_some_and(|country| !WITH_SEVERAL_NOTATIONS.contains(&country.as_str())) {
            (locale.language, locale.script) = (LanguageCode::UNKNOWN, None);
        }
        Some(Self::of(locale))
    }

    fn of(mut locale: LanguageIdentifier) -> Self {
        let script = locale.script;
        LocaleExpander::new_common().maximize(&mut locale);
        locale.script = script;
        let currency = locale.region.and_then(|country| Currency::of_country(country.as_str()));
        Self { tag: format!("{locale}-u-nu-latn"), currency }
    }
}

/// Leaves out the encoding, the keywords and the sort order.
fn identifier(name: &str) -> Option<LanguageIdentifier> {
    let mut locale: LanguageIdentifier = name.split(['.', '@']).next()?.replace('_', "-").parse().ok()?;
    locale.variants.clear();
    Some(locale)
}

impl From<Language> for Reader {
    fn from(language: Language) -> Self {
        Self { language, region: None }
    }
}
