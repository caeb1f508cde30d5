//! The currencies come from a library, and stored games must not change with it.

use gyoji_rules::Currency;
use serde_json::json;

/// Every code that a release has offered or taken, by its decimals. Add to it, and never change or remove one.
const RELEASED: [(u32, &str); 3] = [
    (0, "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF"),
    (
        2,
        "AED AFN ALL AMD AOA ARS AUD AWG AZN BAM BBD BDT BGN BMD BND BOB BRL BSD BTN BWP BYN BZD CAD CDF CHF CNY \
         COP CRC CUC CUP CVE CZK DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD GTQ GYD HKD HNL HRK HTG \
         HUF IDR ILS INR IRR JMD KES KGS KHR KPW KYD KZT LAK LBP LKR LRD LSL MAD MDL MGA MKD MMK MNT MOP MRU MUR \
         MVR MWK MXN MYR MZN NAD NGN NIO NOK NPR NZD PAB PEN PGK PHP PKR PLN QAR RON RSD RUB SAR SBD SCR SDG SEK \
         SGD SHP SLE SLL SOS SRD SSP STN SVC SYP SZL THB TJS TMT TOP TRY TTD TWD TZS UAH USD UYU UZS VED VES WST \
         XCD XCG YER ZAR ZMW ZWG ZWL",
    ),
    (3, "BHD IQD JOD KWD LYD OMR TND"),
];

#[test]
fn every_released_currency_is_read_with_the_decimals_that_it_had() {
    for (decimals, codes) in RELEASED {
        for code in codes.split_whitespace() {
            let currency: Currency = serde_json::from_value(json!(code)).unwrap();
            assert_eq!((json!(currency), currency.decimals()), (json!(code), decimals));
        }
    }
    let listed: usize = RELEASED.iter().map(|(_, codes)| codes.split_whitespace().count()).sum();
    assert_eq!(Currency::all().filter(|&currency| currency != Currency::Points).count(), listed);
}

#[test]
fn gold_funds_and_small_letters_are_no_currency() {
    assert_eq!(["XAU", "CHE", "XXX", "eur", ""].map(Currency::from_code), [None; 5]);
}

#[test]
fn a_withdrawn_currency_is_read_but_not_offered() {
    let is_current = |code| Currency::from_code(code).unwrap().is_current();
    assert_eq!(["HRK", "BGN", "VES", "KWD"].map(is_current), [false, false, true, true]);
}

#[test]
fn a_country_gets_the_currency_that_it_pays_with() {
    let code = |country| Currency::of_country(country).map_or("none", Currency::code);
    let countries = ["DE", "BG", "CH", "US", "EC", "BT", "SN", "KW", "ZZ", "419"];
    assert_eq!(countries.map(code), ["EUR", "EUR", "CHF", "USD", "USD", "BTN", "XOF", "KWD", "none", "none"]);
}
