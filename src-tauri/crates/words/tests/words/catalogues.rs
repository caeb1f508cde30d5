use gyoji_words::messages::{common, desk, sheets};
use gyoji_words::{Facts, Kind, Language, SIGNATURES, Words};
use serde_json::{Value, json};

use crate::words;

fn sample(kind: Kind, number: u32) -> Value {
    match kind {
        Kind::Text => json!("text"),
        Kind::Number | Kind::Money | Kind::Multiplier | Kind::Span | Kind::Instant => json!(number),
        Kind::Currency => json!("EUR"),
        Kind::Person => json!({"id": 1, "name": "Aoi"}),
        Kind::Seat => json!({"table": 1, "seat": 2}),
        Kind::Setting => json!("buy_in"),
        Kind::Settings => json!(["buy_in", "fee"]),
        Kind::Reason => json!("balance"),
    }
}

/// A debug build panics at the first fault. A release build shows the key, `{$argument}` or `FUNCTION()`.
#[test]
fn every_language_says_every_message() {
    for &language in Language::all() {
        let words = Words::new(language);
        for (&(key, arguments), number) in SIGNATURES.iter().flat_map(|it| [0, 1, 2, 3, 5].map(|number| (it, number))) {
            let facts: Facts = arguments.iter().map(|&(name, kind)| (name.to_owned(), sample(kind, number))).collect();
            let text = words.say_by_key(key, &facts);
            assert!(text != key && !text.contains('{') && !text.contains("()"), "{language:?} {key}: {text}");
        }
    }
}

#[test]
fn text_stays_text_and_gains_no_direction_marks() {
    let name = "{ $player } { NUMBER(1) } سارة";
    assert_eq!(words("en").say(desk::MoveTitle { player: name }), format!("Move {name}"));
}

#[test]
fn a_plural_follows_the_language() {
    let tickets = |tag, count| words(tag).say(common::Tickets { count });
    assert_eq!([0, 1, 1_200].map(|count| tickets("en", count)), ["0 tickets", "1 ticket", "1,200 tickets"]);
    assert_eq!(tickets("ja", 1), "チケット1枚");
}

#[test]
fn the_teens_of_every_hundred_take_th() {
    let english = words("en");
    let written = [1, 2, 3, 4, 11, 12, 13, 21, 22, 101, 111, 1_013].map(|place| english.ordinal(place)).join(" ");
    assert_eq!(written, "1st 2nd 3rd 4th 11th 12th 13th 21st 22nd 101st 111th 1,013th");
    assert_eq!(words("ja").ordinal(1_001), "1,001位");
}

#[test]
fn a_language_chooses_how_to_show_an_argument() {
    assert_eq!(["en", "ja"].map(|tag| words(tag).say(common::Places { first: 2, last: 3 })), ["2nd–3rd", "2〜3位"]);
}

#[test]
fn a_language_chooses_what_stands_between_things() {
    let [english, japanese] = ["en", "ja"].map(words);
    assert_eq!([english.list(["A", "", "B"]), japanese.list(["A", "B"])], ["A, B", "A、B"]);
    assert_eq!([english.sentences(["A.", "B."]), japanese.sentences(["A。", "B。"])], ["A. B.", "A。B。"]);
    assert_eq!(english.join(["3", "1"], sheets::BETWEEN_POINTS), "3 / 1");
}

#[test]
fn dates_have_the_language_s_names_and_order() {
    let sunday = "2027-12-05T09:05:00".parse().unwrap();
    let written = |tag| [words(tag).long_date_and_time(sunday), words(tag).short_date_and_time(sunday)];
    assert_eq!(written("en"), ["Sunday, 5 December 2027, 09:05", "5 Dec 2027, 09:05"]);
    assert_eq!(written("ja"), ["2027年12月5日（日）09:05", "2027年12月5日 09:05"]);
}
