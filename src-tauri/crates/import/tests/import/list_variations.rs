//! One list, in the many ways that people save it.

use encoding_rs::{Encoding, SHIFT_JIS, WINDOWS_1252};
use gyoji_import::{ListChoices, ListContents, ListSource, read_list};
use rust_xlsxwriter::Workbook;

type Rows = Vec<Vec<String>>;

const JAPANESE: &[&[&str]] = &[
    &["氏名", "ふりがな", "所属"],
    &["髙木 花", "たかぎ はな", "港北クラブ"],
    &["宮﨑 空", "みやざき そら", ""],
    &["宮﨑 空", "みやざき くう", "青葉高校"],
];
const EUROPEAN: &[&[&str]] = &[
    &["Name", "Note", "Club"],
    &["Lefèvre, Zoé", "paid; cash", "Orléans"],
    &["Jürgen \"Ass\" Groß", "", "Köln"],
    &["=1+1", "@home", "+81 Club"],
];
const QUESTIONS: &[&[&str]] = &[
    &["No.", "Question", "Answer"],
    &["1", "\"Hamlet\", by whom?", "Shakespeare"],
    &["2", "Zoé's café; founded\nwhen?", "1984"],
];

/// Each row's fields between bars.
#[track_caller]
fn read(source: ListSource) -> Vec<String> {
    let list = read_list(source, &ListChoices::default(), &|_, _| true).unwrap();
    assert_eq!(list.doubt, None);
    match list.contents.unwrap() {
        ListContents::Players(roster) => {
            assert_eq!(roster.skipped, []);
            roster.rows.into_iter().map(|it| [it.name, it.reading, it.affiliation, it.note].join("|")).collect()
        }
        ListContents::Questions(all) => {
            all.rows.into_iter().map(|it| it.question).map(|it| [it.number, it.question, it.answer].join("|")).collect()
        }
    }
}

/// The list laid out in every combination of six common habits.
fn arrangements(list: &[&[&str]]) -> impl Iterator<Item = Rows> {
    (0..1 << 6).map(move |habits: u32| {
        let has = |habit: u32| habits >> habit & 1 == 1;
        let mut rows: Rows = list.iter().map(|row| row.iter().map(|&cell| cell.to_owned()).collect()).collect();
        if has(0) {
            rows[0].iter_mut().for_each(|cell| *cell = cell.to_uppercase());
        }
        if has(1) {
            rows.iter_mut().flatten().for_each(|cell| *cell = format!(" {cell}  "));
        }
        if has(2) {
            rows.iter_mut().for_each(|row| row.rotate_left(1));
        }
        if has(3) {
            rows.insert(2, vec![String::new(); 3]);
            rows.push(Vec::new());
        }
        if has(4) {
            rows.splice(..0, [vec!["Spring Open, 2027".to_owned()], Vec::new()]);
        }
        if has(5) {
            rows.iter_mut().for_each(|row| row.insert(0, String::new()));
        }
        rows
    })
}

fn text(rows: &Rows, separator: &str, line_end: &str) -> String {
    let cell = |cell: &String| {
        let guard = if cell.trim().starts_with(['=', '+', '@']) { "'" } else { "" };
        let needs_quotes = cell.contains(separator) || cell.contains(['"', '\n']);
        if needs_quotes { format!("\"{}\"", cell.replace('"', "\"\"")) } else { format!("{guard}{cell}") }
    };
    rows.iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(separator) + line_end).collect()
}

fn encodings(text: &str, legacy: &'static Encoding) -> [Vec<u8>; 5] {
    let marked = format!("\u{FEFF}{text}");
    let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
    [text.into(), legacy.encode(text).0.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), marked.clone().into()]
}

fn workbook(rows: &Rows) -> Vec<u8> {
    let mut book = Workbook::new();
    let sheet = book.add_worksheet();
    for (line, row) in (0..).zip(rows) {
        for (column, cell) in (0..).zip(row) {
            match cell.parse::<f64>() {
                Ok(number) => sheet.write(line, column, number),
                Err(_) => sheet.write(line, column, cell),
            }
            .unwrap();
        }
    }
    book.save_to_buffer().unwrap()
}

/// Line endings and encodings are rotated, so that each pair of them is tried several times with each separator.
fn all_read_as(list: &[&[&str]], legacy: &'static Encoding, expected: &[&str]) {
    for (turn, rows) in arrangements(list).enumerate() {
        assert_eq!(read(ListSource::File(&workbook(&rows))), expected, "XLSX of {rows:?}");
        for separator in [",", ";", "\t"] {
            let text = text(&rows, separator, ["\n", "\r\n", "\r"][turn % 3]);
            assert_eq!(read(ListSource::Pasted(&text)), expected, "pasted {text:?}");
            let bytes = &encodings(&text, legacy)[turn % 5];
            assert_eq!(read(ListSource::File(bytes)), expected, "{text:?} as {bytes:?}");
        }
    }
}

#[test]
fn a_japanese_list() {
    let people = ["髙木 花|たかぎ はな|港北クラブ|", "宮﨑 空|みやざき そら||", "宮﨑 空|みやざき くう|青葉高校|"];
    all_read_as(JAPANESE, SHIFT_JIS, &people);
}

#[test]
fn a_european_list() {
    let people = ["Lefèvre, Zoé||Orléans|paid; cash", "Jürgen \"Ass\" Groß||Köln|", "=1+1||+81 Club|@home"];
    all_read_as(EUROPEAN, WINDOWS_1252, &people);
}

#[test]
fn a_question_set() {
    all_read_as(QUESTIONS, WINDOWS_1252, &["1|\"Hamlet\", by whom?|Shakespeare", "2|Zoé's café; founded\nwhen?|1984"]);
}
