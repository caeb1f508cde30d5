//! Results for a spreadsheet.

use csv::{Terminator, Writer, WriterBuilder};
use gyoji_rules::Currency;

use crate::figures::MoneyFormat;
use crate::formula_guard::guard;
use crate::{Language, Results};

/// Without it, Excel reads UTF-8 as the system's legacy encoding.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// UTF-8 with a byte-order mark, commas and CRLF. Prizes are plain numbers in major units.
///
/// A Sit & Go adds each rating as it was shown before the game, and its change.
pub fn results_csv(results: &Results, currency: Currency, language: Language) -> Vec<u8> {
    csv_file(|writer| write(writer, results, currency, language))
}

pub(crate) fn csv_file(write: impl FnOnce(&mut Writer<&mut Vec<u8>>) -> csv::Result<()>) -> Vec<u8> {
    let mut bytes = Vec::from(BYTE_ORDER_MARK);
    // The writer flushes as it is dropped.
    let written =
        write(&mut WriterBuilder::new().has_headers(false).terminator(Terminator::CRLF).from_writer(&mut bytes));
    debug_assert!(written.is_ok(), "records of one length, written to memory, cannot fail");
    bytes
}

fn write(
    writer: &mut Writer<&mut Vec<u8>>,
    results: &Results,
    currency: Currency,
    language: Language,
) -> csv::Result<()> {
    let words = language.words();
    let money = MoneyFormat::covering(currency, results.rows.iter().filter_map(|row| row.prize));
    let header = [words.place, words.name, words.affiliation, words.re_entries, words.prize];
    let of_ratings = results.sit_and_go.map(|_| [words.rating, words.rating_change]);
    writer.write_record(header.into_iter().chain(of_ratings.into_iter().flatten()))?;
    for row in &results.rows {
        let prize = row.prize.map(|prize| money.plain(prize));
        let fields = (row.place, guard(&row.name), guard(&row.affiliation), row.re_entries, prize);
        let rating = (row.rating.map(|rating| rating.shown_before), row.rating.and_then(|rating| rating.change));
        if of_ratings.is_some() { writer.serialize((fields, rating)) } else { writer.serialize(fields) }?;
    }
    Ok(())
}
