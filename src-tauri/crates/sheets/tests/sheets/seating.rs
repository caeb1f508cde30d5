//! The two seating sheets.

use gyoji_sheets::{Paper, SeatRow, Seating, Sheet, pdf};
use gyoji_words::Language;

use crate::fixtures::{heading, japanese, numbered_names, print, seats};
use crate::poppler::{self, assert_contains};

fn seated() -> Seating {
    [("Aoi", 1, 4), ("Mei", 1, 7), ("Ren", 12, 10)]
        .map(|(name, table, seat)| SeatRow { name: name.to_owned(), table, seat })
        .to_vec()
        .into()
}

#[test]
fn by_name_gives_each_person_a_table_and_a_seat() {
    let text = poppler::text(&print(&Sheet::SeatingByName(seated()), japanese()));
    assert_contains(&text, "氏名 テーブル シート\nAoi 1 4\nMei 1 7\nRen 12 10");
}

#[test]
fn by_table_puts_cards_side_by_side() {
    let text = poppler::text(&print(&Sheet::SeatingByTable(seated()), Language::english()));
    assert_contains(&text, "Table 1 Table 12\n4 Aoi 10 Ren\n7 Mei");
}

#[test]
fn six_full_tables_fit_one_page() {
    let seats = seats(&numbered_names(54));
    for sheet in [Sheet::SeatingByName(seats.clone()), Sheet::SeatingByTable(seats)] {
        for paper in [Paper::A4, Paper::Letter] {
            assert_eq!(poppler::pages(&pdf(&heading(), &sheet, Language::english(), paper)).len(), 1);
        }
    }
}
