//! Lists that are refused, and what is said about them.

use gyoji_import::{MAX_ROSTER_BYTES, RosterError};

use crate::fixtures::read_roster;

fn refusal(bytes: impl AsRef<[u8]>) -> RosterError {
    read_roster(bytes.as_ref()).unwrap_err()
}

#[test]
fn too_many_bytes() {
    let bytes = vec![b'a'; MAX_ROSTER_BYTES as usize + 1];
    assert_eq!(refusal(bytes), RosterError::RosterTooLarge { limit_megabytes: 20 });
}

#[test]
fn one_row_too_many() {
    let full = format!("Name\n{}", "Jo\n".repeat(100_000));
    assert_eq!(read_roster(full.as_bytes()).unwrap().rows.len(), 100_000);
    assert_eq!(refusal(full + "Mei"), RosterError::RosterTooManyRows { limit: 100_000 });
}

#[test]
fn workbooks_and_other_binary_files() {
    assert_eq!(refusal(b"PK\x03\x04\x14\0"), RosterError::RosterIsWorkbook);
    assert_eq!(refusal(b"\xD0\xCF\x11\xE0\xA1\xB1"), RosterError::RosterIsWorkbook);
    assert_eq!(refusal(b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR"), RosterError::RosterNotText);
    assert_eq!(refusal("%PDF-1.4\n1 0 obj\n"), RosterError::RosterNotText);
}

#[test]
fn damaged_text() {
    assert_eq!(refusal(b"\xEF\xBB\xBFName\nJo\nZo\xE9\n"), RosterError::RosterUnreadableText { line: 3 });
    // Windows-1252 has no character for the byte that is è on a Mac.
    assert_eq!(
        refusal(b"Name\nJ\x9Frgen M\x9Fller\n\x83lise Lef\x8Fvre\n"),
        RosterError::RosterUnreadableText { line: 3 }
    );
}

#[test]
fn nobody_in_the_list() {
    for list in ["", "\n , \n,,\n", "Name,Club\n", "Name,Club\n,North\n"] {
        assert_eq!(refusal(list), RosterError::RosterEmpty, "{list:?}");
    }
}

#[test]
fn a_header_without_a_name_column() {
    assert_eq!(refusal("Entries\nNickname,Club\nJo,North"), RosterError::RosterNoNameColumn { line: 2 });
}

#[test]
fn two_columns_for_one_thing() {
    for (first, second) in [("Name", "Player"), ("Surname", "Player"), ("Club", "所属")] {
        assert_eq!(
            refusal(format!("{first},{second},氏名\na,b,c")),
            RosterError::RosterAmbiguousColumns { line: 1, first: first.to_owned(), second: second.to_owned() }
        );
    }
}

#[test]
fn a_heading_in_the_middle_of_the_people() {
    assert_eq!(refusal("Jo,guest\nMei,player\nRen,guest"), RosterError::RosterAmbiguousHeader { line: 2 });
}

#[test]
fn what_may_be_a_title_above_a_list_with_no_header() {
    for title in ["Spring Open\n", "Spring Open,,\n,,\n"] {
        assert_eq!(refusal(format!("{title}Jo,,North\nMei,,South")), RosterError::RosterAmbiguousHeader { line: 1 });
    }
}

#[test]
fn a_comma_in_a_plain_list_of_names() {
    assert_eq!(refusal("Jo Lee\nKim, Min\nRen Ito"), RosterError::RosterAmbiguousSeparator { line: 2 });
}

#[test]
fn more_cells_than_columns() {
    assert_eq!(refusal("Name,Club\nKim, Min,North"), RosterError::RosterExtraCells { line: 2, columns: 2 });
}

#[test]
fn a_quote_that_would_swallow_the_rest() {
    assert_eq!(refusal("Name,Club\n\"Ace Lee,North\nMei,South\n"), RosterError::RosterUnclosedQuote { line: 2 });
    assert_eq!(refusal("Name,Club\n\"Ace Lee,North\n\"Mei,South\n"), RosterError::RosterUnclosedQuote { line: 2 });
}
