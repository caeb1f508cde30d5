//! The sheets that stay in the data folder after they were printed.

use std::fs;
use std::path::PathBuf;

use crate::venue::*;

const DAY: u32 = 24 * 60;

fn print(club: &Venue) -> PathBuf {
    club.printing().leaderboard().unwrap().write_for_viewer(&club.path(""), Language::english(), Paper::A4).unwrap().0
}

#[test]
fn a_sheet_goes_after_a_week_and_the_directors_own_files_stay() {
    let mut club = Venue::new();
    let (first, own) = (print(&club), club.path("sheets/2020 final.pdf"));
    fs::write(&own, "the director's").unwrap();
    club.sleep(minutes(6 * DAY));
    let second = print(&club);
    assert!(first.exists());
    club.sleep(minutes(2 * DAY));
    let third = print(&club);
    assert_eq!([&first, &second].map(|sheet| sheet.exists()), [false, true]);
    club.restart_after(minutes(6 * DAY));
    assert_eq!([second, third, own].map(|sheet| sheet.exists()), [false, true, true]);
}

#[test]
fn a_hundred_are_kept_and_the_one_just_printed_is_among_them_whatever_the_clock_said() {
    let club = Venue::new();
    fs::create_dir(club.path("sheets")).unwrap();
    for number in 0..120 {
        fs::write(club.path(&format!("sheets/2099-01-01-190000-{number}-receipts.pdf")), "").unwrap();
    }
    assert!(print(&club).exists());
    assert_eq!(fs::read_dir(club.path("sheets")).unwrap().count(), 100);
}
