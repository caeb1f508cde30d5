//! One round of a buzzer quiz, or of the written paper before it.
//!
//! The record holds what the scorer entered. Scores, places and which answers count all follow from walking those
//! entries in order, so a correction is a changed entry and another walk.

mod advice;
mod apply;
mod command;
mod decide;
mod event;
mod facts;
mod format;
mod game;
mod handing_out;
mod happening;
mod outdated;
mod paper;
mod places;
mod preview;
mod question;
mod ranking;
mod reading;
mod refusal;
mod round;
mod scoring;
mod seeding;
mod settings;
mod state;
mod story;
mod tally;
mod templates;
mod tie_break_value;
mod timer;
mod view;

pub use advice::Advice;
pub use command::{MarkedPaper, QuizCommand, TieChoice};
pub use decide::Context;
pub use event::Event;
pub use facts::{Answer, Bar, Ending, PlayerState, QuizStatus, QuizStatus as Status, TieBreaker};
pub use format::{Format, MissCost};
pub use handing_out::OtherRounds;
pub use happening::QuizHappening;
pub use paper::{Mark, Marked, PaperTieBreak};
pub use places::PlaceRule;
pub use preview::{QuizPreview, TierRule};
pub use question::{QuestionRef, QuestionSetId, QuizQuestion, QuizQuestion as Question, RowSpan};
pub use refusal::QuizRefusal;
pub use seeding::{Origin, Seed, Take, deal, merge_rankings};
pub use settings::{QuizSettings, QuizSettings as Settings};
pub use state::{Quiz, Setup};
pub use tally::{TierCount, Tiers};
pub use templates::{QuizPreset, QuizTemplate};
pub use tie_break_value::TieBreakValue;
pub use view::*;
