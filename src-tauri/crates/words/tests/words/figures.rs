use gyoji_rules::{Currency, IsoCurrency, Money};
use gyoji_words::Figures;

fn english() -> Figures {
    Figures::of_locale("en")
}

#[test]
fn digits_are_grouped_as_the_locale_groups_them() {
    let written = [0, 999, 1_000, 1_002_030, -45_006].map(|number| english().number(number));
    assert_eq!(written, ["0", "999", "1,000", "1,002,030", "-45,006"]);

    let written = ["de", "en-IN", "not a locale"].map(|tag| Figures::of_locale(tag).decimal(123_456_750, 2));
    assert_eq!(written, ["1.234.567,5", "12,34,567.5", "1,234,567.5"]);
    assert_eq!(Figures::plain().decimal(123_456_750, 2), "1234567.5");
}

#[test]
fn fixed_places_are_all_written() {
    assert_eq!([0, 5, -5, 120_000].map(|units| english().fixed(units, 2)), ["0.00", "0.05", "-0.05", "1,200.00"]);
}

#[test]
fn a_multiplier_has_only_the_decimals_that_it_needs() {
    let written = [250, 305, 1_000, 1_000_000].map(|hundredths| english().multiplier(hundredths));
    assert_eq!(written, ["2.5×", "3.05×", "10×", "10,000×"]);
}

#[test]
fn an_exact_number_keeps_its_sign_and_every_digit() {
    assert_eq!(["-0.5", "1234.56789012345"].map(|it| english().exact(it)), ["-0.5", "1,234.56789012345"]);
}

#[test]
fn whole_amounts_drop_their_decimals() {
    let figures = english();
    assert_eq!(
        figures.money_format(Currency::Iso(IsoCurrency::USD), [Money(500), Money(123_400)]).amount(Money(123_400)),
        "$1,234"
    );
}

#[test]
fn one_odd_amount_gives_every_amount_decimals() {
    let figures = english();
    let format = figures.money_format(Currency::Iso(IsoCurrency::EUR), [Money(5), Money(123_400)]);
    assert_eq!([123_400, 0, -5].map(|amount| format.amount(Money(amount))), ["€1,234.00", "€0.00", "-€0.05"]);
    assert_eq!([5, 0, -5].map(|amount| format.signed(Money(amount))), ["+€0.05", "€0.00", "-€0.05"]);
}
