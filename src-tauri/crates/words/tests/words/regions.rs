//! Regions, by the names that Linux, Windows and macOS give them.

use gyoji_rules::Currency;
use gyoji_words::{Language, Reader, Region, Words};

/// 1,234,567.50 and the currency, for a reader of English.
fn habits(region: Option<Region>) -> String {
    let currency = region.as_ref().and_then(|region| region.currency).map_or("none", Currency::code);
    let words = Words::new(Reader { language: Language::english(), region });
    format!("{} {currency}", words.figures.fixed(123_456_750, 2))
}

#[test]
fn linux_and_windows_name_the_locale_of_the_figures() {
    for (name, expected) in [
        ("de_DE.UTF-8@euro", "1.234.567,50 EUR"),
        ("de-DE_phoneb", "1.234.567,50 EUR"),
        ("en-IN", "12,34,567.50 INR"),
        ("sr-Latn-RS", "1.234.567,50 RSD"),
        ("ar-EG", "1,234,567.50 EGP"),
        ("ja", "1,234,567.50 JPY"),
        ("C.UTF-8", "1,234,567.50 none"),
        ("POSIX", "1,234,567.50 none"),
        ("", "1,234,567.50 none"),
    ] {
        assert_eq!(habits(Region::of_locale(name)), expected, "{name}");
    }
}

#[test]
fn on_macos_the_country_counts_and_not_the_display_language() {
    for (name, expected) in [
        ("en_BR", "1.234.567,50 BRL"),
        ("en_US@rg=dezzzz", "1.234.567,50 EUR"),
        ("de_US", "1,234,567.50 USD"),
        ("zh-Hans_JP@calendar=japanese", "1,234,567.50 JPY"),
        ("en_CA", "1,234,567.50 CAD"),
        ("fr_CA", "1\u{A0}234\u{A0}567,50 CAD"),
    ] {
        assert_eq!(habits(Region::of_apple_locale(name)), expected, "{name}");
    }
}
