//! Quizzes: the rounds, the contests that group them, and the questions that they read.

mod contest;
mod field_change;
mod lists;
mod marks;
mod next_round;
mod questions;
mod rows;
mod scoring;
mod sitters;
mod suggestions;
mod views;

pub use contest::{Contest, ContestName, ContestRound};
pub use field_change::FieldChange;
pub use lists::{EntryLine, QuizHistory, RoundPlayed, RoundStandings};
pub use marks::MarksPreview;
pub use next_round::{DealtGroup, DealtPlayer, NextRound};
pub use scoring::Foresight;
pub use suggestions::{HeadStartBand, NextRoundChoices, RoundName, SuggestedRound};
pub use views::{QuizPane, QuizView, Reading};
