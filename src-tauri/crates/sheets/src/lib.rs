//! Printed sheets and spreadsheets.
//!
//! The caller gathers what goes on a sheet into the types of `content`, and `pdf`, `spreadsheet` and `summary` each
//! write that out in a language. No file is opened and no clock is read.

mod accent;
mod content;
mod pdf;
mod picture;
mod qr_code;
mod shared_results;
mod spreadsheet;
mod wording;

pub use accent::{Accent, Shades};
pub use content::*;
pub use pdf::{Paper, Pdf, pdf};
pub use picture::{MAX_PICTURE_BYTES, Picture, PictureError};
pub use qr_code::QrCode;
pub use shared_results::{ResultsSummary, SummaryFigure, SummaryRow};
pub use spreadsheet::{
    ContestRow, ExportFormat, ExportList, Payment, PlayerRow, RecordKind, RecordRow, SpreadsheetError, spreadsheet,
};
