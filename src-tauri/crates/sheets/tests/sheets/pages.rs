//! What holds for every sheet: paper, page turns, and text that stays in its place.

use gyoji_sheets::{Heading, Paper, Sheet, pdf};
use gyoji_words::Language;

use crate::fixtures::{heading, japanese, lists, numbered_names, print, results, structure};
use crate::poppler::{self, Word, assert_contains};

#[test]
fn the_document_has_a_title_a_date_and_its_paper() {
    for (paper, size) in [(Paper::A4, "pts (A4)"), (Paper::Letter, "pts (letter)")] {
        let info = poppler::info(&pdf(&heading(), &Sheet::Structure(structure().into()), japanese(), paper));
        assert_contains(&info, "Friday Deepstack – ストラクチャー");
        assert_contains(&info, "2027-01-08T15:30:00");
        assert_contains(&info, size);
    }
}

#[test]
fn dates_are_local_and_in_the_sheets_language() {
    let sheet = Sheet::Structure(structure().into());
    let english = poppler::text(&print(&sheet, Language::english()));
    assert_contains(&english, "Friday, 8 January 2027, 19:00");
    assert_contains(&english, "Printed 9 Jan 2027, 00:30");
    assert_contains(&poppler::text(&print(&sheet, japanese())), "2027年1月8日（金）19:00");
}

#[test]
fn long_lists_turn_pages_and_lose_nobody() {
    let names = numbered_names(200);
    for (sheet, header) in lists(&names).iter().zip(["Place Name", "Name Table Seat", "Table "]) {
        let pages = poppler::pages(&print(sheet, Language::english()));
        assert!(pages.len() > 1);
        for (number, page) in (1..).zip(&pages) {
            assert_contains(page, "Friday Deepstack");
            assert_contains(page, header);
            assert!(page.replace(" / ", "/").ends_with(&format!(" {number}/{}", pages.len())), "{page}");
        }
        let text = pages.concat();
        assert!(names.iter().all(|name| text.matches(name).count() == 1), "{text}");
    }
}

#[test]
fn the_largest_field_prints_whole() {
    let text = poppler::text(&print(&Sheet::Results(results(&numbered_names(25_000))), Language::english()));
    assert_eq!(text.matches("Player").count(), 25_000);
    assert_contains(&text, "25,000th Player25000");
}

#[test]
fn the_longest_names_are_whole_inside_the_margins_and_clear_of_each_other() {
    let heading = Heading { name: Some("杯".repeat(100)), ..heading() };
    let names: Vec<_> = ["髙", "髙", "Ж"].iter().cycle().take(45).map(|letter| letter.repeat(100)).collect();
    let mut sheets = lists(&names);
    if let [Sheet::Results(results), ..] = &mut sheets {
        results.rows.iter_mut().for_each(|row| row.affiliation = "会".repeat(100));
    }
    for sheet in &sheets {
        let pdf = pdf(&heading, sheet, japanese(), Paper::Letter);
        let text = poppler::text(&pdf);
        assert_eq!((text.matches('髙').count(), text.matches('Ж').count()), (3_000, 1_500));
        for page in poppler::word_boxes(&pdf) {
            for (i, word) in page.iter().enumerate() {
                assert!(word.left > 41.0 && word.right < 571.0 && word.bottom < 765.0, "{word:?} is in the margin");
                assert!(!page[..i].iter().any(|other| overlap(word, other)), "{word:?} is on another word");
            }
        }
    }
}

pub(crate) fn overlap(a: &Word, b: &Word) -> bool {
    a.right.min(b.right) - a.left.max(b.left) > 0.1 && a.bottom.min(b.bottom) > a.top.max(b.top)
}

#[test]
fn empty_lists_say_so() {
    let messages = ["Nobody has entered.", "Nobody is seated.", "Nobody is seated."];
    for (sheet, message) in lists(&numbered_names(0)).iter().zip(messages) {
        assert_contains(&poppler::text(&print(sheet, Language::english())), message);
    }
}
