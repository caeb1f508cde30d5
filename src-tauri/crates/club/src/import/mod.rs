//! Importing lists of players and of questions.
//!
//! A [`Draft`] is read without the club, so a large file holds nothing up. The club then matches it against its
//! players, for a preview or for good.

mod details;
mod draft;
mod listed;
mod matching;
mod namesakes;
mod plan;
mod preview;
mod repeats;
mod storing;
mod take_back;

pub use draft::{Draft, DraftDoubt, DraftView, ImportSource};
pub use matching::ImportSummary;
pub use plan::{AlikeRows, ImportPlan, RowChoice, RowDoubt, RowFate};
pub use preview::{ImportPreview, Namesake, PreviewRow, RowQuestion};
pub use storing::Imported;
pub use take_back::{PastImport, TakenBack};
