//! Results for a spreadsheet.

use csv::{Terminator, WriterBuilder};
use gyoji_rules::Currency;

use crate::figures::MoneyFormat;
use crate::formula_guard::guard;
use crate::{Language, Results};

/// Without it, Excel reads UTF-8 as the system's legacy encoding.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// UTF-8 with a byte-order mark, commas and CRLF. Prizes are plain numbers in major units.
pub fn results_csv(results: &Results, currency: Currency, language: Language) -> Vec<u8> {
    let mut bytes = Vec::from(BYTE_ORDER_MARK);
    let written = write(&mut bytes, results, currency, language);
    debug_assert!(written.is_ok(), "records of one length, written to memory, cannot fail");
    bytes
}

fn write(bytes: &mut Vec<u8>, results: &Results, currency: Currency, language: Language) -> csv::Result<()> {
    let words = language.words();
    let money = MoneyFormat::covering(currency, results.rows.iter().filter_map(|row| row.prize));
    let mut writer = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(bytes);
    writer.write_record([words.place, words.name, words.affiliation, words.re_entries, words.prize])?;
    for row in &results.rows {
        let prize = row.prize.map(|prize| money.plain(prize));
        writer.serialize((row.place, guard(&row.name), guard(&row.affiliation), row.re_entries, prize))?;
    }
    Ok(writer.flush()?)
}
