//! Results for a spreadsheet.

use csv::{Terminator, Writer, WriterBuilder};
use gyoji_rules::Currency;

use crate::figures::MoneyFormat;
use crate::formula_guard::guard;
use crate::words::Words;
use crate::{Language, ResultRow, Results};

/// Without it, Excel reads UTF-8 as the system's legacy encoding.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

type Cell<'a> = &'a dyn Fn(&ResultRow) -> String;

/// UTF-8 with a byte-order mark, commas and CRLF. Prizes are plain numbers in major units.
///
/// The first five columns are always there. A Sit & Go adds each rating as it was shown before the game, and its
/// change, and a tournament adds those of what it uses.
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
    let amounts = results.rows.iter().flat_map(|row| [row.prize.unwrap_or_default(), row.floor.bounties]);
    let money = MoneyFormat::covering(currency, amounts);
    let words = language.words();
    let (floor, is_sit_and_go) = (results.floor, results.sit_and_go.is_some());
    let has_remarks = floor.is_satellite || results.rows.iter().any(|row| row.floor.remark.is_some());
    let columns: [(&str, bool, Cell); _] = [
        (words.place, true, &|row| or_blank(row.place)),
        (words.name, true, &|row| guard(&row.name).to_string()),
        (words.affiliation, true, &|row| guard(&row.affiliation).to_string()),
        (words.re_entries, true, &|row| row.re_entries.to_string()),
        (words.prize, !floor.has_awards, &|row| or_blank(row.prize.map(|prize| money.plain(prize)))),
        (words.prize, floor.has_awards, &|row| award(row, words)),
        (words.rating, is_sit_and_go, &|row| or_blank(row.rating.map(|rating| rating.shown_before))),
        (words.rating_change, is_sit_and_go, &|row| or_blank(row.rating.and_then(|rating| rating.change))),
        (words.floor.rebuys, floor.has_rebuys, &|row| row.floor.rebuys.to_string()),
        (words.floor.add_ons, floor.has_add_ons, &|row| row.floor.add_ons.to_string()),
        (words.floor.knockouts, floor.has_bounties, &|row| row.floor.knockouts.to_string()),
        (words.floor.bounties, floor.has_bounties, &|row| money.plain(row.floor.bounties)),
        (words.floor.outcome, has_remarks, &|row| words.floor.remark(row.floor.remark).to_owned()),
    ];
    let used = || columns.iter().filter(|(_, is_used, _)| *is_used);
    writer.write_record(used().map(|(label, ..)| label))?;
    results.rows.iter().try_for_each(|row| writer.write_record(used().map(|(.., cell)| cell(row))))
}

fn award(row: &ResultRow, words: &Words) -> String {
    or_blank(row.floor.award.as_ref().map(|award| guard(&words.floor.award(award)).to_string()))
}

fn or_blank(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
