//! Why a spreadsheet was not written.

#[derive(Debug, thiserror::Error)]
pub enum SpreadsheetError {
    #[error("called off")]
    CalledOff,
    #[error(transparent)]
    Csv(#[from] csv::Error),
    #[error(transparent)]
    Xlsx(#[from] rust_xlsxwriter::XlsxError),
}
