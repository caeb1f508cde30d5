//! Importing lists of players and of questions.
//!
//! A [`PendingImport`] is read without the club, so a large file makes no game wait. The club then matches it against
//! its players, to preview the import or to make it.

mod details;
mod listed;
mod matching;
mod namesakes;
mod pending;
mod plan;
mod preview;
mod repeats;
mod storing;
mod take_back;

pub(crate) use details::fill_blanks;
pub use matching::ImportSummary;
pub use pending::{ImportDoubt, ImportSource, PendingImport, PendingImportView};
pub use plan::{AlikeRows, ImportPlan, RowChoice, RowDoubt, RowFate};
pub use preview::{ImportPreview, Namesake, PreviewRow, RowQuestion};
pub use storing::Imported;
pub use take_back::{PastImport, TakenBack};
