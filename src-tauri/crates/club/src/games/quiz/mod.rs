//! What a quiz round needs beside its rules: its contest's other rounds, its questions, and pasted marks.

mod field_change;
mod lists;
mod marked_players;
mod marks;
mod other_rounds;
mod paper_ranks;
mod question_rows;
mod scoring;
mod views;

pub use lists::{EntryLine, QuizHistory, RoundPlayed, RoundStandings};
pub use marked_players::NewIds;
pub use marks::MarksPreview;
pub use scoring::ScorePreview;
pub use views::{QuizPane, QuizView, Reading};
