//! Lists that are read.

use encoding_rs::{SHIFT_JIS, WINDOWS_1252};

use crate::fixtures::read_roster;

/// Each row as `name|reading|affiliation|note`.
fn read(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let roster = read_roster(bytes.as_ref()).unwrap();
    roster.rows.into_iter().map(|row| [row.name, row.reading, row.affiliation, row.note].join("|")).collect()
}

#[test]
fn japanese_in_every_encoding_that_excel_saves() {
    let list = "氏名,フリガナ,所属\r\n髙木 花,タカギ ハナ,港北クラブ\r\n宮﨑 空,ミヤザキ ソラ,\r\n";
    let utf16 = format!("\u{FEFF}{}", list.replace(',', "\t")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [list.into(), format!("\u{FEFF}{list}").into(), SHIFT_JIS.encode(list).0.into_owned(), utf16] {
        assert_eq!(read(bytes), ["髙木 花|タカギ ハナ|港北クラブ|", "宮﨑 空|ミヤザキ ソラ||"]);
    }
}

#[test]
fn european_excel_has_semicolons_and_bare_commas() {
    let (bytes, ..) = WINDOWS_1252.encode(" PLAYER ;Team\r\nLefèvre, Zoé;Orléans\r\nJürgen Groß;Köln\r\n");
    assert_eq!(read(bytes), ["Lefèvre, Zoé||Orléans|", "Jürgen Groß||Köln|"]);
}

#[test]
fn the_encoding_is_detected_when_the_first_accent_comes_late() {
    let list = format!("Name\n{}Zoé Lefèvre\n", "Jo Lee\n".repeat(20_000));
    assert_eq!(read(WINDOWS_1252.encode(&list).0).last().unwrap(), "Zoé Lefèvre|||");
}

#[test]
fn columns_come_in_any_order_and_unknown_ones_are_ignored() {
    assert_eq!(read("No.,備考,Tags,School,Ｎａｍｅ,reading\n1,paid,vip,North,Jo,jo"), ["Jo|jo|North|paid"]);
}

#[test]
fn first_and_last_names_join_in_the_order_of_their_script() {
    assert_eq!(read("Last Name,first_name\nLee,Jo\n髙木,花\n,Cher\n"), ["Jo Lee|||", "髙木 花|||", "Cher|||"]);
}

#[test]
fn without_a_header_the_order_is_name_note_affiliation() {
    for list in ["Jo,seeded,North\nMei,,\nRen", "sep=;\nJo;seeded;North\nMei;;\nRen", "Jo\tseeded\tNorth\nMei\t\nRen"] {
        assert_eq!(read(list), ["Jo||North|seeded", "Mei|||", "Ren|||"]);
    }
}

#[test]
fn a_single_column_keeps_its_commas() {
    assert_eq!(read("Name\nLee, Jo\n\"Kim, Min\"\n"), ["Lee, Jo|||", "Kim, Min|||"]);
    assert_eq!(read("Jo Lee\n\"Kim, Min\"\n"), ["Jo Lee|||", "Kim, Min|||"]);
}

#[test]
fn titles_and_repeated_headers_are_not_people() {
    assert_eq!(read("Players\nName:,Spring Open\n\nName,Club\nJo,North\nName,Club\nMei,"), ["Jo||North|", "Mei|||"]);
}

#[test]
fn cells_are_trimmed_and_put_on_one_line() {
    assert_eq!(read("Name,Note\n\u{3000}Jo Lee\u{A0},\"paid\r\nin cash\"\n"), ["Jo Lee|||paid in cash"]);
}

#[test]
fn lines_are_numbered_as_an_editor_shows_them() {
    for ending in ["\n", "\r\n", "\r"] {
        let list = ["Entries", "", "Name,Note", "Jo,\"two", "lines\"", "", ",", ",no name", "", "Mei,"].join(ending);
        let roster = read_roster(list.as_bytes()).unwrap();
        assert_eq!(roster.rows.iter().map(|row| row.line).collect::<Vec<_>>(), [4, 10]);
        assert_eq!(roster.skipped.iter().map(|row| row.line).collect::<Vec<_>>(), [8]);
    }
}

#[test]
fn tags_come_from_every_tags_column_and_keep_their_spaces() {
    let roster = read_roster("Name,Tags,タグ\nJo,\"first year, host;\",学生、シード\nAl,,\n".as_bytes()).unwrap();
    assert_eq!(roster.rows[0].tags, ["first year", "host", "学生", "シード"]);
    assert!(roster.rows[1].tags.is_empty());
}
