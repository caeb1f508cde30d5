//! Printed sheets and spreadsheets.
//!
//! Everything here is a function from values to bytes or back. No file is opened and no clock is read.

mod accent;
mod figures;
mod floor;
mod handouts;
mod pdf;
mod picture;
mod quiz;
mod season;
mod sheet;
mod sit_and_go;
mod spreadsheet;
mod summary;
mod told;
mod words;

pub use accent::{Accent, Shades};
pub use floor::{Cash, FloorResult, FloorResults, FloorTerms, Remark, Seating};
pub use handouts::{Certificate, Honour, Receipt};
pub use pdf::{Paper, Pdf, pdf};
pub use picture::{MAX_PICTURE_BYTES, Picture, PictureError};
pub use quiz::{Ranking, Round, ScoreSheet};
pub use season::{SeasonSheet, SeasonSheetGame, SeasonSheetRow};
pub use sheet::{Heading, Letterhead, Progress, ResultRow, Results, SeatRow, Sheet, StructureSheet};
pub use sit_and_go::{
    Evening, EveningGame, EveningPlayer, LeaderboardRow, MultiplierRow, SitAndGoResults, SitAndGoStructure,
};
pub use spreadsheet::{
    ExportFormat, ExportList, Payment, PlayerRow, RecordKind, RecordRow, SpreadsheetError, spreadsheet,
};
pub use summary::{ResultsSummary, SummaryFigure, SummaryRow};
pub use told::fill_message;
pub use words::Language;
