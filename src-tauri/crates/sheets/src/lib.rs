//! Printed sheets and spreadsheets: PDFs and CSV out, lists of players in.
//!
//! Everything here is a function from values to bytes or back. No file is opened and no clock is read.

mod accent;
mod cells;
mod figures;
mod floor;
mod formula_guard;
mod handouts;
mod list;
mod pasted;
mod pdf;
mod picture;
mod quiz;
mod roster;
mod season;
mod sheet;
mod sit_and_go;
mod spreadsheet;
mod summary;
mod told;
mod words;

pub use accent::{Accent, Shades};
pub use cells::{ListSource, MAX_ROSTER_BYTES, RosterError, Separator};
pub use floor::{Cash, FloorResult, FloorResults, FloorTerms, Remark, Seating};
pub use handouts::{Certificate, Honour, Receipt};
pub use list::{List, ListChoices, ListColumn, ListContents, ListError, ListField, ListKind, ListOutline, read_list};
pub use pasted::{PasteError, PastedMark, PastedMarks, read_marks, read_questions};
pub use pdf::{Paper, Pdf, pdf};
pub use picture::{MAX_PICTURE_BYTES, Picture, PictureError};
pub use quiz::{Ranking, Round, ScoreSheet};
pub use roster::{Roster, RosterRow};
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
