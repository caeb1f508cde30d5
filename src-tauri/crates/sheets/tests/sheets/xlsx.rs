//! Workbooks, read back with calamine and as XML.

use std::io::{Cursor, read_to_string};

use calamine::{Data, Reader, Xlsx};
use chrono::NaiveDate;
use gyoji_rules::{Currency, IsoCurrency, LedgerKind, Money};
use gyoji_sheets::{ExportFormat, ExportList, Payment, SeasonSheet, spreadsheet};
use gyoji_words::Language;

use crate::fixtures::{japanese, results};

fn workbook(list: &ExportList, language: Language) -> Vec<u8> {
    spreadsheet(list, Currency::Iso(IsoCurrency::EUR), language, ExportFormat::Xlsx, &|_, _| true).unwrap()
}

fn rows(bytes: &[u8]) -> Vec<Vec<Data>> {
    let range = Xlsx::new(Cursor::new(bytes)).unwrap().worksheet_range_at(0).unwrap().unwrap();
    range.rows().map(<[Data]>::to_vec).collect()
}

fn part(bytes: &[u8], name: &str) -> String {
    read_to_string(zip::ZipArchive::new(Cursor::new(bytes)).unwrap().by_name(name).unwrap()).unwrap()
}

fn ledger(name: &str) -> ExportList {
    let at = NaiveDate::from_ymd_opt(2027, 1, 9).unwrap().and_hms_opt(18, 0, 0).unwrap();
    ExportList::Ledger(vec![Payment { at, name: Some(name.into()), kind: LedgerKind::Prize, amount: Money(-123_450) }])
}

#[test]
fn text_is_written_as_text_with_no_apostrophe() {
    let names = ["=1+1", "@home", "+81 Club", "'x", "007", "1-2", "TRUE", "https://example.com", "<b>&amp;"];
    let bytes = workbook(&ExportList::Results(results(&names)), Language::english());
    let read: Vec<_> = rows(&bytes)[1..].iter().map(|row| row[1].clone()).collect();
    assert_eq!(read, names.map(|name| Data::String(name.into())));
    assert!(!part(&bytes, "xl/worksheets/sheet1.xml").contains("<f>"));
}

#[test]
fn times_and_money_are_numbers_with_formats() {
    let bytes = workbook(&ledger("Aoi"), Language::english());
    let row = &rows(&bytes)[1];
    assert!(matches!(row[0], Data::DateTime(time) if time.as_f64() == 46_396.75), "{row:?}");
    assert_eq!(row[3..], [Data::Empty, Data::Float(1_234.5)]);
    assert!(part(&bytes, "xl/styles.xml").contains("&quot;€&quot;#,##0.00"));
}

#[test]
fn the_header_is_frozen_and_a_column_fits_its_kanji() {
    let sheet = part(&workbook(&ledger(&"髙".repeat(15)), japanese()), "xl/worksheets/sheet1.xml");
    assert!(sheet.contains(r#"ySplit="1""#) && sheet.contains(r#"state="frozen""#), "{sheet}");
    assert!(sheet.contains(r#"<col min="2" max="2" width="32."#), "{sheet}");
}

#[test]
fn an_empty_list_has_its_header_in_either_language() {
    for list in [
        ExportList::Players(vec![]),
        ExportList::Ledger(vec![]),
        ExportList::Record(vec![]),
        ExportList::Leaderboard(vec![]),
        ExportList::Season(SeasonSheet {
            rule: Default::default(),
            has_fractions: false,
            games: vec![],
            rows: vec![],
            adjustments: vec![],
        }),
    ] {
        for &language in Language::all() {
            let rows = rows(&workbook(&list, language));
            assert!(rows.len() == 1 && !rows[0].contains(&Data::Empty), "{rows:?}");
        }
    }
}
