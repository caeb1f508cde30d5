//! Lists for a spreadsheet: each becomes one [`Table`], which either writer can write.

mod csv;
mod ledger;
mod players;
mod record;
mod results;
mod standings;
mod table;
mod xlsx;

use gyoji_import::{guard, guard_formula};
use gyoji_rules::Currency;
use serde::{Deserialize, Serialize};
use specta::Type;

use self::csv::Dialect;
pub use self::ledger::Payment;
pub use self::players::PlayerRow;
pub use self::record::{RecordKind, RecordRow};
use self::table::Table;
use crate::{Language, LeaderboardRow, Results, Round, SeasonSheetRow};

/// Rows are written in the order given.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ExportList {
    Results(Results),
    Ranking(Round),
    Players(Vec<PlayerRow>),
    Ledger(Vec<Payment>),
    Record(Vec<RecordRow>),
    Leaderboard(Vec<LeaderboardRow>),
    Season(Vec<SeasonSheetRow>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum ExportFormat {
    /// Commas, and decimal points.
    Csv,
    /// Semicolons, and decimal commas.
    CsvSemicolon,
    /// As [`Self::Csv`], but text that only looks like a number or a date has no guard, and headings never change.
    #[serde(skip)]
    CsvForScripts,
    Xlsx,
}

impl ExportFormat {
    pub fn extension(self) -> &'static str {
        if self == Self::Xlsx { "xlsx" } else { "csv" }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum SpreadsheetError {
    #[error("called off")]
    CalledOff,
    #[error(transparent)]
    Csv(#[from] ::csv::Error),
    #[error(transparent)]
    Xlsx(#[from] rust_xlsxwriter::XlsxError),
}

/// `go_on` is told how many rows of how many are written, and says whether to write more.
pub fn spreadsheet(
    list: &ExportList,
    currency: Currency,
    language: Language,
    format: ExportFormat,
    go_on: &dyn Fn(u64, u64) -> bool,
) -> Result<Vec<u8>, SpreadsheetError> {
    let table = table(list, currency, language, format);
    let rows = (0..table.len)
        .map(|row| go_on(row as u64, table.len as u64).then(|| (table.row)(row)).ok_or(SpreadsheetError::CalledOff));
    let commas = Dialect { separator: b',', decimal_mark: ".", guard };
    match format {
        ExportFormat::Csv => csv::write(&table, rows, commas),
        ExportFormat::CsvSemicolon => csv::write(&table, rows, Dialect { separator: b';', decimal_mark: ",", guard }),
        ExportFormat::CsvForScripts => csv::write(&table, rows, Dialect { guard: guard_formula, ..commas }),
        ExportFormat::Xlsx => xlsx::write(&table, rows),
    }
}

fn table(list: &ExportList, currency: Currency, language: Language, format: ExportFormat) -> Table<'_> {
    match list {
        ExportList::Results(results) => {
            results::poker(results, currency, language.words(), format == ExportFormat::CsvForScripts)
        }
        ExportList::Ranking(round) => results::quiz(round, language.words()),
        ExportList::Players(players) => players::table(players, language),
        ExportList::Ledger(payments) => ledger::table(payments, currency, language),
        ExportList::Record(rows) => record::table(rows, currency, language),
        ExportList::Season(rows) => standings::season(rows, language.words()),
        ExportList::Leaderboard(rows) => standings::leaderboard(rows, language.words()),
    }
}
