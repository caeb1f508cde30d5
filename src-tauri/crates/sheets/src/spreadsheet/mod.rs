//! Lists for a spreadsheet: each becomes one [`Table`], which either writer can write.

mod contest;
mod csv;
mod error;
mod ledger;
mod players;
mod record;
mod results;
mod standings;
mod table;
mod xlsx;

use gyoji_import::{guard, guard_formula};
use gyoji_rules::Currency;
use gyoji_words::{Reader, Words};
use serde::{Deserialize, Serialize};
use specta::Type;

pub use self::contest::ContestRow;
use self::csv::Dialect;
pub use self::error::SpreadsheetError;
pub use self::ledger::Payment;
pub use self::players::PlayerRow;
pub use self::record::{RecordKind, RecordRow};
use self::table::Table;
use crate::{LeaderboardRow, Results, Round, SeasonSheet};

/// Rows are written in the order given.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ExportList {
    Results(Results),
    Ranking(Box<Round>),
    /// Every round's standings, one after another.
    Contest(Vec<ContestRow>),
    Players(Vec<PlayerRow>),
    Ledger(Vec<Payment>),
    Record(Vec<RecordRow>),
    Leaderboard(Vec<LeaderboardRow>),
    Season(SeasonSheet),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum ExportFormat {
    /// Commas, and decimal points.
    Csv,
    /// Semicolons, and decimal commas.
    CsvSemicolon,
    /// Like [`Self::Csv`], but only formulas get an apostrophe, and the headings stay the same from one release to the
    /// next.
    #[serde(skip)]
    CsvForScripts,
    Xlsx,
}

impl ExportFormat {
    pub fn extension(self) -> &'static str {
        if self == Self::Xlsx { "xlsx" } else { "csv" }
    }
}

/// `keep_going` is told the number of rows written and the total, and returns `false` to cancel.
pub fn spreadsheet(
    list: &ExportList,
    currency: Currency,
    reader: impl Into<Reader>,
    format: ExportFormat,
    keep_going: &dyn Fn(u64, u64) -> bool,
) -> Result<Vec<u8>, SpreadsheetError> {
    let words = &Words::new(reader);
    let table = table(list, currency, words, format);
    let rows = (0..table.len).map(|row| {
        keep_going(row as u64, table.len as u64).then(|| (table.row)(row)).ok_or(SpreadsheetError::CalledOff)
    });
    let commas = Dialect { separator: b',', decimal_mark: ".", guard };
    match format {
        ExportFormat::Csv => csv::write(&table, rows, commas),
        ExportFormat::CsvSemicolon => csv::write(&table, rows, Dialect { separator: b';', decimal_mark: ",", guard }),
        ExportFormat::CsvForScripts => csv::write(&table, rows, Dialect { guard: guard_formula, ..commas }),
        ExportFormat::Xlsx => xlsx::write(&table, rows, &words.figures),
    }
}

fn table<'a>(list: &'a ExportList, currency: Currency, words: &'a Words, format: ExportFormat) -> Table<'a> {
    match list {
        ExportList::Results(results) => results::poker(results, currency, words, format == ExportFormat::CsvForScripts),
        ExportList::Ranking(round) => results::quiz(round, words),
        ExportList::Contest(rows) => contest::table(rows, words),
        ExportList::Players(players) => players::table(players, words),
        ExportList::Ledger(payments) => ledger::table(payments, currency, words),
        ExportList::Record(rows) => record::table(rows, currency, words),
        ExportList::Season(season) => standings::season(season, words),
        ExportList::Leaderboard(rows) => standings::leaderboard(rows, words),
    }
}
