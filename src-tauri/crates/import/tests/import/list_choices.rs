//! What the director can settle, and the limits of a file.

use std::io::{Cursor, Write};

use gyoji_import::ListField::*;
use gyoji_import::RosterError::*;
use gyoji_import::*;
use rust_xlsxwriter::Workbook;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::fixtures::*;

#[test]
fn columns_without_a_header_are_called_a_guess_until_they_are_chosen() {
    let (text, chosen) = ("North,paid\nSouth,owes", columns(&[(0, Name), (1, Affiliation)]));
    let guessed = list(text, ListChoices::default()).outline;
    assert!(guessed.is_guess);
    assert_eq!(guessed.columns[0].examples, ["North", "South"]);
    assert_eq!(guessed.columns.iter().map(|it| it.field).collect::<Vec<_>>(), [Some(Name), Some(Note)]);
    assert!(!list(text, chosen.clone()).outline.is_guess);
    assert_eq!(settled(text, chosen), ["North|paid", "South|owes"]);
    for plain in ["Jo\nMei", "Club,Name\nNorth,Jo"] {
        assert!(!list(plain, ListChoices::default()).outline.is_guess);
    }
}

#[test]
fn each_doubt_is_settled_by_its_own_choice() {
    let first_line = ListChoices { first_line: Some(2), ..ListChoices::default() };
    let unsplit = ListChoices { separator: Some(Separator::None), ..ListChoices::default() };
    let twice = RosterAmbiguousColumns { line: 1, first: "Name".into(), second: "Player".into() };
    let cases: [(&str, ListError, ListChoices, &[&str]); 5] = [
        ("Name,Player\nx,Jo", twice.into(), columns(&[(1, Name)]), &["Jo|"]),
        ("1,Jo\n2,Mei", RosterNamesAreNumbers { line: 1 }.into(), columns(&[(1, Name)]), &["Jo|", "Mei|"]),
        ("Open\nJo,,A\nMei,,B", RosterAmbiguousHeader { line: 1 }.into(), first_line, &["Jo|A", "Mei|B"]),
        ("Jo\nKim, Min", RosterAmbiguousSeparator { line: 2 }.into(), unsplit, &["Jo|", "Kim, Min|"]),
        (
            "Art,Who?,Jo",
            PasteError::QuestionsNeedHeader { line: 1 }.into(),
            columns(&[(1, Question), (2, Answer)]),
            &["Who?|Jo"],
        ),
    ];
    for (text, expected, choices, rows) in cases {
        assert_eq!(doubt(text), Some(expected));
        assert_eq!(settled(text, choices), rows);
    }
}

#[test]
fn chosen_columns_must_make_sense() {
    let refusal = |chosen: &[_]| list("Jo,Lee", columns(chosen)).contents.unwrap_err();
    assert_eq!(refusal(&[(0, Name), (1, FamilyName)]), RosterColumnsClash { first: 1, second: 2 }.into());
    assert_eq!(refusal(&[(0, Note)]), RosterNeedsName.into());
}

#[test]
fn the_sheet_with_a_header_is_the_list_unless_there_are_two() {
    let mut book = Workbook::new();
    book.add_worksheet().write(0, 0, "Read me first").unwrap();
    book.add_worksheet().set_name("Hidden").unwrap().set_hidden(true).write_column(0, 0, ["Name", "Al"]).unwrap();
    book.add_worksheet().set_name("Spring").unwrap().write_column(0, 0, ["Name", "Jo"]).unwrap();
    assert_eq!(settled(book.save_to_buffer().unwrap(), ListChoices::default()), ["Jo|"]);

    book.add_worksheet().set_name("Autumn").unwrap().write_column(0, 0, ["Name", "Mei"]).unwrap();
    let bytes = book.save_to_buffer().unwrap();
    assert_eq!(doubt(&bytes), Some(RosterAmbiguousSheets { first: "Spring".into(), second: "Autumn".into() }.into()));
    let sheet = |name: &str| ListChoices { sheet: Some(name.into()), ..ListChoices::default() };
    assert_eq!(settled(&bytes, sheet("Autumn")), ["Mei|"]);
    let missing = read_list(ListSource::File(&bytes), &sheet("Winter"), &|_, _| true);
    assert_eq!(missing, Err(RosterNoSuchSheet { text: "Winter".into() }));
}

#[test]
fn a_cell_in_the_far_corner_is_one_skipped_row() {
    let mut book = Workbook::new();
    book.add_worksheet().write_column(0, 0, ["Name", "'=Jo"]).unwrap().write(1_048_575, 16_383, "x").unwrap();
    let roster = read_roster(&book.save_to_buffer().unwrap()).unwrap();
    assert_eq!((roster.rows[0].name.as_str(), roster.skipped[0].line), ("'=Jo", 1_048_576));
}

#[test]
fn an_encoding_can_be_chosen() {
    let (bytes, ..) = encoding_rs::MACINTOSH.encode("Name,Club\nJürgen Müller,Köln");
    let labelled = |label: &str| ListChoices { encoding: Some(label.into()), ..as_is() };
    assert_eq!(settled(&bytes, labelled("macintosh")), ["Jürgen Müller|Köln"]);
    assert!(list(&bytes, as_is()).outline.encoding.unwrap().offered.contains(&"macintosh".into()));
    assert_eq!(list("Name\nJürgen", as_is()).outline.encoding, None);

    // The wrong one leaves the list open for another to be chosen.
    let wrong = list(&bytes, labelled("utf-8"));
    assert_eq!(
        (wrong.outline.encoding.unwrap().name, wrong.contents),
        ("UTF-8".into(), Err(RosterUnreadableText { line: 2 }.into()))
    );
    let unknown = read_list(ListSource::File(&bytes), &labelled("klingon"), &|_, _| true);
    assert_eq!(unknown, Err(RosterUnknownEncoding { text: "klingon".into() }));
}

#[test]
fn an_archive_that_says_it_unpacks_too_far_is_not_unpacked() {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file("xl/sharedStrings.xml", SimpleFileOptions::default()).unwrap();
    archive.write_all(b"<sst/>").unwrap();
    let mut bytes = archive.finish().unwrap().into_inner();
    assert_eq!(read_roster(&bytes), Err(RosterIsWorkbook));
    let size = bytes.windows(4).position(|it| it == b"PK\x01\x02").unwrap() + 24;
    bytes[size..size + 4].copy_from_slice(&200_000_001u32.to_le_bytes());
    assert_eq!(read_roster(&bytes), Err(RosterUnpacksTooLarge { limit_megabytes: 200 }));
}

#[test]
fn documents_are_not_lists() {
    for text in ["{\\rtf1 Jo}", "<!DOCTYPE html>\n<p>Jo", "{\n  \"name\": \"Jo\"\n}", "[\n  {\"name\": \"Jo\"}]"] {
        assert_eq!(read_roster(text.as_bytes()), Err(RosterNotText), "{text}");
    }
}

#[test]
fn reading_stops_when_it_is_told_to() {
    let mut book = Workbook::new();
    book.add_worksheet().write_column(0, 0, ["Name", "Jo", "Mei"]).unwrap();
    for bytes in [b"Name\nJo\nMei".into(), book.save_to_buffer().unwrap()] {
        let until_half = |done, of| done * 2 <= of;
        assert_eq!(read_list(ListSource::File(&bytes), &ListChoices::default(), &until_half), Err(CalledOff));
    }
}
