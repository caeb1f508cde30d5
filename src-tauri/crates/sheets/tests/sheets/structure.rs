//! The structure sheet.

use gyoji_rules::{Money, Structure};
use gyoji_sheets::{Sheet, StructureSheet};
use gyoji_words::Language;

use crate::fixtures::{japanese, level, print, structure};
use crate::poppler::{self, assert_contains};

fn text(sheet: StructureSheet, language: Language) -> String {
    poppler::text(&print(&Sheet::Structure(sheet.into()), language))
}

#[test]
fn terms_schedule_and_prizes() {
    let text = text(structure(), Language::english());
    assert_contains(&text, "¥3,000 30,000 9 seats");
    assert_contains(&text, "Through level 2 Up to 3, through level 1 Paid by the big blind");
    let schedule = [
        "1 100 200 – 25 0:00",
        "Re-entry closes",
        "2 200 400 400 25 0:25",
        "Registration closes",
        "Break 10 0:50",
        "3 500 1,000 1,000 25 1:00",
    ];
    assert_contains(&text, &schedule.join("\n"));
    assert_contains(&text, "1st ¥14,000 2nd ¥7,000");
}

#[test]
fn deadlines_that_fall_together_share_a_line() {
    let text = text(StructureSheet { reentry_level: 2, ..structure() }, japanese());
    assert_contains(&text, "0:25\nレイトレジスト・リエントリー締切\n休憩 10 0:50");
}

#[test]
fn a_deadline_beyond_the_structure_falls_at_its_last_level() {
    let text = text(StructureSheet { late_registration_level: 9, ..structure() }, Language::english());
    assert_contains(&text, "Through level 3");
    assert_contains(&text, "1:00\nRegistration closes");
}

#[test]
fn what_is_switched_off_is_not_marked() {
    let freezeout = StructureSheet {
        structure: Structure(vec![level(100, 0), level(200, 0)]),
        late_registration_level: 0,
        max_reentries: 0,
        payouts: Vec::new(),
        ..structure()
    };
    let text = text(freezeout, Language::english());
    assert_contains(&text, "None None None");
    assert!(!text.contains("close") && !text.contains("Prize"), "{text}");
}

#[test]
fn long_schedules_and_payouts_turn_pages() {
    let structure = StructureSheet {
        structure: Structure((1..=60).map(|step| level(100 * step, 0)).collect()),
        payouts: (1..=200).rev().map(Money).collect(),
        ..structure()
    };
    let pages = poppler::pages(&print(&Sheet::Structure(structure.into()), Language::english()));
    assert_contains(&pages[1], "Level Small blind Big blind Ante Minutes Elapsed");
    assert_contains(&pages.concat(), "60 6,000 12,000 – 25 24:35");
    assert_eq!(pages.concat().matches('¥').count(), 201);
}

#[test]
fn no_levels_says_so() {
    let empty = StructureSheet { structure: Structure(Vec::new()), ..structure() };
    assert_contains(&text(empty, Language::english()), "There are no levels.");
}
