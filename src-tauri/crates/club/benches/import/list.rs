//! Made-up lists of players.

use rust_xlsxwriter::Workbook;

use crate::Result;

pub(crate) fn csv(people: u32) -> Result<Vec<u8>> {
    Ok(rows(people).map(|row| row.join(",") + "\r\n").collect::<String>().into_bytes())
}

pub(crate) fn xlsx(people: u32) -> Result<Vec<u8>> {
    let mut book = Workbook::new();
    book.add_worksheet().write_row_matrix(0, 0, rows(people))?;
    Ok(book.save_to_buffer()?)
}

/// The hardest to match: each row is a namesake of every other.
pub(crate) fn of_one_name(people: u32) -> Result<Vec<u8>> {
    let rows: String = (0..people).map(|club| format!("Zoé Lefèvre,Club {club:05}\r\n")).collect();
    Ok(format!("Name,Affiliation\r\n{rows}").into_bytes())
}

/// Half in Japanese, and every name is shared by two people.
fn rows(people: u32) -> impl Iterator<Item = [String; 5]> {
    let person = |index: u32| {
        let (number, club) = (index / 2, index % 200);
        let (name, reading) = match number % 2 {
            0 => (format!("Zoé Lefèvre {number:05}"), String::new()),
            _ => (format!("髙木 花 {number:05}"), format!("たかぎ はな {number:05}")),
        };
        [name, reading, format!("Club {club:03}"), format!("Member {index:05}"), "regular".into()]
    };
    std::iter::once(["Name", "Reading", "Affiliation", "Note", "Tags"].map(String::from)).chain((0..people).map(person))
}
