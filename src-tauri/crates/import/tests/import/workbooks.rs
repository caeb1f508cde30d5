//! Cells as the sheet shows them, in every kind of workbook.

use std::io::{Cursor, Write};

use gyoji_import::RosterError::*;
use gyoji_import::*;
use rust_xlsxwriter::{Format, Workbook};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::fixtures::*;

/// One made-up workbook, as LibreOffice 7.4 saves it in each format. Its sheets are a note, the players, a hidden sheet
/// of other players, and the questions. Of the players one row is hidden, the first club is merged over three rows, a
/// name and a club are `=NA()`, and the first name has a comment.
pub(crate) const SAVED: [&[u8]; 3] =
    [include_bytes!("workbooks/club.xlsx"), include_bytes!("workbooks/club.xls"), include_bytes!("workbooks/club.ods")];

fn answers(cells: &[(f64, Format)]) -> Vec<String> {
    let mut book = Workbook::new();
    let sheet = book.add_worksheet().write_row(0, 0, ["Question", "Answer"]).unwrap();
    for (row, (number, format)) in (1..).zip(cells) {
        sheet.write(row, 0, "What").unwrap().write_with_format(row, 1, *number, format).unwrap();
    }
    settled(book.save_to_buffer().unwrap(), as_is()).iter().map(|row| row.replace("What|", "")).collect()
}

fn ods(body: &str) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file("content.xml", SimpleFileOptions::default()).unwrap();
    archive.write_all(format!("<office:body>{body}</office:body>").as_bytes()).unwrap();
    archive.finish().unwrap().into_inner()
}

fn ods_sheet(rows: &str) -> Vec<u8> {
    ods(&format!("<office:spreadsheet><table:table table:name='A'>{rows}</table:table></office:spreadsheet>"))
}

#[test]
fn hidden_rows_and_errors_are_skipped_and_a_merged_club_is_everyones() {
    for bytes in SAVED {
        let roster = read_roster(bytes).unwrap();
        let rows: Vec<_> = roster.rows.iter().map(|it| (it.line, &*it.name, &*it.affiliation, &*it.note)).collect();
        assert_eq!(
            rows,
            [
                (2, "Ann Lee", "North & East", "two  spaces"),
                (4, "髙木 花", "North & East", "two lines"),
                (6, "Cy Fox", "", ""),
                (7, "007", "South", "paid"),
            ]
        );
        let skipped: Vec<_> = roster.skipped.iter().map(|it| (it.line, &*it.text, it.reason)).collect();
        assert_eq!(skipped, [(5, "#N/A", SkipReason::ErrorCell), (3, "Ben Ito", SkipReason::Hidden)]);
        assert_eq!(list(bytes, as_is()).outline.sheets, ["Read me", "Players", "Questions"]);
    }
}

#[test]
fn every_kind_of_workbook_shows_its_numbers_alike() {
    let expected = "Share|50% Fraction|3/4 Day|7月20日 Height|3,776m Agent|007 Formula|12.5% Plain|3.14159 Truth|TRUE \
                    Time|9:30 Era|昭和39年10月10日 1st|2nd";
    for bytes in SAVED {
        assert_eq!(settled(bytes, ListChoices { kind: Some(ListKind::Questions), ..as_is() }).join(" "), expected);
    }
}

#[test]
fn excel_95_writes_its_formats_in_a_code_page() {
    let record = |kind: u16, parts: &[&[u8]]| {
        let data = parts.concat();
        [&kind.to_le_bytes()[..], &(data.len() as u16).to_le_bytes(), &data].concat()
    };
    let (code, ..) = encoding_rs::SHIFT_JIS.encode("0\"位\"");
    let (format, sheet_name) = (164u16.to_le_bytes(), b"\x01A");
    let globals = |sheet_offset: u32| {
        [
            record(0x0809, &[&[0x00, 0x05, 0x05, 0x00]]),
            record(0x0042, &[&932u16.to_le_bytes()]),
            record(0x041E, &[&format, &[code.len() as u8], &code]),
            record(0x00E0, &[&[0, 0], &format, &[0; 12]]),
            record(0x0085, &[&sheet_offset.to_le_bytes(), &[0, 0], sheet_name]),
            record(0x000A, &[]),
        ]
        .concat()
    };
    let sheet = [
        record(0x0809, &[&[0x00, 0x05, 0x10, 0x00]]),
        record(0x0204, &[&[0, 0, 0, 0, 0, 0, 6, 0], b"Where?"]),
        record(0x0203, &[&[0, 0, 1, 0, 0, 0], &3f64.to_le_bytes()]),
        record(0x000A, &[]),
    ];
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    let stream = [globals(globals(0).len() as u32), sheet.concat()].concat();
    file.create_stream("Book").unwrap().write_all(&stream).unwrap();
    assert_eq!(settled(file.into_inner().into_inner(), as_is()), ["Where?|3位"]);
}

#[test]
fn an_error_that_was_saved_as_text_is_still_one() {
    let roster = read_roster(b"Name;Club\n#NV;North\nAnn;#N/A\n'#N/A;").unwrap();
    assert_eq!(
        roster.rows.iter().map(|it| (&*it.name, &*it.affiliation)).collect::<Vec<_>>(),
        [("Ann", ""), ("#N/A", "")]
    );
    assert_eq!(roster.skipped[0].reason, SkipReason::ErrorCell);
}

#[test]
fn formats_that_a_workbook_names_by_number() {
    let built_in = |id| (46_223.5, Format::new().set_num_format_index(id));
    assert_eq!(answers(&[14, 22, 3].map(built_in)), ["2026-07-20", "2026-07-20 12:00", "46,224"]);

    // Japanese Excel gives these ids to a typed 7/20 and 令和8年7月20日, and writes no code for them.
    let mut book = Workbook::new();
    let sheet = book.add_worksheet().write_row(0, 0, ["Question", "Answer"]).unwrap().write(1, 0, "When").unwrap();
    sheet.write_with_format(1, 1, 46_223, &Format::new().set_num_format_index(14)).unwrap();
    let bytes = book.save_to_buffer().unwrap();
    for (id, expected) in [(56, "When|7月20日"), (58, "When|令和8年7月20日")] {
        let bytes = with_part_changed(&bytes, "xl/styles.xml", "numFmtId=\"14\"", &format!("numFmtId=\"{id}\""));
        assert_eq!(settled(bytes, as_is()), [expected]);
    }
    let from_1904 = with_part_changed(&bytes, "xl/workbook.xml", "<workbookPr", "<workbookPr date1904=\"1\"");
    assert_eq!(settled(from_1904, as_is()), ["When|2030-07-21"]);
}

#[test]
fn eras_weekdays_and_formats_that_cannot_be_followed() {
    for (number, code, expected) in [
        (32_515.0, "[$-411]ggge\"年\"m\"月\"d\"日\"", "昭和64年1月7日"),
        (32_516.0, "gee.mm.dd", "H01.01.08"),
        (43_586.0, "[$-ja-JP-x-gannen]ggge\"年\"", "令和元年"),
        (46_223.0, "m/d(aaa)", "7/20(月)"),
        (46_223.0, "[$-F800]dddd, mmmm dd, yyyy", "2026-07-20"),
        (250.0, "0\"g\"", "250g"),
        (-2.0, "yyyy", "-2"),
        (1.5, "ss.00000000000", "1.5"),
        (0.1 + 0.2, "General", "0.3"),
        (123_456_789_012.0, "General", "123456789012"),
    ] {
        assert_eq!(answers(&[(number, Format::new().set_num_format(code))]), [expected], "{code}");
    }
}

#[test]
fn hidden_questions_are_left_out_and_named() {
    let mut book = Workbook::new();
    let rows = [["Question", "Answer"], ["Who?", "Al"], ["Cut?", "Yes"], ["When?", "May"]];
    book.add_worksheet().write_row_matrix(0, 0, rows).unwrap().set_row_hidden(2).unwrap().set_column_hidden(1).unwrap();
    let list = list(book.save_to_buffer().unwrap(), as_is());
    assert!(matches!(&list.contents, Ok(ListContents::Questions(it)) if it.hidden_lines == [3]));
    assert_eq!(shown(list), ["Who?|Al", "When?|May"]);
}

#[test]
fn an_ods_cell_may_be_repeated_or_have_only_a_value() {
    let rows = "<table:table-row table:number-rows-repeated='2'><table:table-cell/></table:table-row>\
        <table:table-row><table:table-cell office:value='7' table:number-columns-repeated='2'/></table:table-row>";
    let list = list(
        ods_sheet(rows),
        ListChoices { kind: Some(ListKind::Questions), ..columns(&[(0, ListField::Question), (1, ListField::Answer)]) },
    );
    assert_eq!((list.outline.first_line, shown(list)), (3, vec!["7|7".to_owned()]));
}

#[test]
fn an_ods_file_cannot_repeat_its_way_past_the_limits() {
    let rows = "<table:table-row table:number-rows-repeated='4000000000'>\
        <table:table-cell table:number-columns-repeated='4000000000'><text:p>Jo</text:p></table:table-cell>\
        </table:table-row>";
    assert_eq!(read_roster(&ods_sheet(rows)), Err(RosterTooManyCells { limit: 3_000_000 }));
    assert_eq!(read_roster(&ods("<office:text><table:table table:name='A'/></office:text>")), Err(RosterIsWorkbook));
}

fn with_part_changed(bytes: &[u8], name: &str, from: &str, to: &str) -> Vec<u8> {
    let (mut old, mut new) =
        (zip::ZipArchive::new(Cursor::new(bytes)).unwrap(), ZipWriter::new(Cursor::new(Vec::new())));
    for index in 0..old.len() {
        let part = old.by_index(index).unwrap();
        let path = part.name().unwrap().into_owned();
        let text = std::io::read_to_string(part).unwrap();
        new.start_file(&path, SimpleFileOptions::default()).unwrap();
        new.write_all(if path == name { text.replace(from, to) } else { text }.as_bytes()).unwrap();
    }
    new.finish().unwrap().into_inner()
}
