//! Names in many writing systems.

use gyoji_sheets::Sheet;
use gyoji_words::Language;

use crate::fixtures::{japanese, lists, print, results};
use crate::poppler::{self, assert_contains};

#[test]
fn names_read_back_as_they_were_written() {
    let names = ["髙橋 葵", "山﨑 蓮", "𠮷田 陽", "Łucja Żółć", "Nguyễn Thị Hằng", "Фёдор Щукин", "김민준"];
    for sheet in lists(&names) {
        let pdf = print(&sheet, japanese());
        assert_eq!(pdf.missing_characters, Vec::<String>::new());
        let text = poppler::text(&pdf);
        for name in names {
            assert_contains(&text, name);
        }
    }
}

#[test]
fn accents_are_composed_but_old_forms_of_kanji_are_kept() {
    let names = ["Rene\u{301}e", "か\u{3099}く", "\u{FA19}田", "大\u{FA10}"];
    let text = poppler::text(&print(&Sheet::Results(results(&names)), Language::english()));
    for name in ["Ren\u{E9}e", "\u{304C}く", "\u{FA19}田", "大\u{FA10}"] {
        assert_contains(&text, name);
    }
}

#[test]
fn invisible_characters_leave_no_trace() {
    let pdf =
        print(&Sheet::Results(results(&["\u{202E}葛城", "An\u{200B}na\u{FE0F}", "Jo\tLee"])), Language::english());
    assert_eq!(pdf.missing_characters, Vec::<String>::new());
    assert_contains(&poppler::text(&pdf), "1st 葛城\n2nd Anna\n3rd Jo Lee");
}

#[test]
fn a_character_that_no_font_has_is_replaced_and_reported() {
    // Unicode has promised never to assign these two.
    let pdf = print(&Sheet::Results(results(&["Ace\u{FDD0}", "\u{FDD1}\u{FDD0}"])), Language::english());
    assert_eq!(pdf.missing_characters, ["\u{FDD0}", "\u{FDD1}"]);
}

/// Those that Gyoji's fonts lack come from the fonts that `scripts/test` installs, as on Windows and macOS from the system's.
const TEN_SCRIPTS: [&str; 10] = ["दीपिका", "刘晓东", "สมชาย", "محمد", "שרה", "முருகன்", "সৌরভ", "ნინო", "Ελένη", "ሰላም"];

#[test]
fn names_in_ten_scripts_are_printed_and_can_be_copied() {
    let pdf = print(&Sheet::Results(results(&TEN_SCRIPTS)), Language::english());
    assert_eq!(pdf.missing_characters, Vec::<String>::new());
    let text = poppler::text(&pdf);
    for name in TEN_SCRIPTS {
        assert_contains(&text, name);
    }
}

#[test]
fn a_kanji_keeps_its_variation_or_is_reported() {
    let pdf = print(&Sheet::Results(results(&["葛\u{E0100}城", "山\u{E01EF}田"])), japanese());
    assert_eq!(pdf.missing_characters, ["山\u{E01EF}"]);
    assert_contains(&poppler::text(&pdf), "葛\u{E0100}城");
}

#[test]
fn a_hundred_and_twenty_names_in_ten_scripts_make_a_small_file() {
    let names: Vec<_> = (0..120).map(|number| format!("{} {number}", TEN_SCRIPTS[number % 10])).collect();
    let pdf = print(&Sheet::Results(results(&names)), Language::english());
    assert!(pdf.bytes.len() < 300 * 1024, "{} bytes", pdf.bytes.len());
}

#[test]
fn a_hundred_and_twenty_japanese_names_make_a_small_file() {
    // The first rows of JIS level 1: everyday kanji, none of them twice.
    let codes: Vec<u8> = (0xB0..0xB8).flat_map(|row| (0xA1..=0xFE).flat_map(move |cell| [row, cell])).collect();
    let characters: Vec<char> = encoding_rs::EUC_JP.decode(&codes).0.chars().collect();
    let names: Vec<String> = characters.chunks(4).take(120).map(String::from_iter).collect();

    let pdf = print(&Sheet::Results(results(&names)), japanese());
    assert_eq!(pdf.missing_characters, Vec::<String>::new());
    assert_contains(&poppler::text(&pdf), &format!("120位 {}", names[119]));
    assert!(pdf.bytes.len() < 300 * 1024, "{} bytes", pdf.bytes.len());
}
