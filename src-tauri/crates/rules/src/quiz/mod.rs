//! One round of a buzzer quiz, or of the written paper before it.
//!
//! The record holds what the scorer entered. Scores, places and which answers count all follow from walking those
//! entries in order, so a correction is a changed entry and another walk.

mod apply;
mod command;
mod decide;
mod event;
mod facts;
mod practice_advice;

mod built_in_templates;
mod game;
mod happening;
mod next_question;
mod outdated_commands;
mod paper;
mod past_round;
mod places;
mod play;
mod preview;
mod question;
mod question_progress;
mod ranking;
mod refusal;
mod round;
mod rule;
mod rule_trial;
mod seeding;
mod settings;
mod state;
mod story;
mod tally;
mod tie_break_value;
mod time_limit;
mod view;

pub use built_in_templates::{QuizPreset, QuizTemplate};
pub use command::{CallFrom, MarkedPaper, QuizCommand, TieChoice};
pub use decide::Context;
pub use event::Event;
pub use facts::{Answer, Bar, Ending, EntryKind, PlayerState, QuizStatus, QuizStatus as Status, TieBreaker};
pub use happening::QuizHappening;
pub use next_question::OtherRounds;
pub use paper::{MORE_TIE_BREAKS, Mark, Marked, PaperTieBreak};
pub use past_round::{PastPlayer, PastRound, ReplayedRound};
pub use places::PlaceRule;
pub use play::{PanelStep, SetPhase};
pub use practice_advice::Advice;
pub use preview::{QuizPreview, TierRule};
pub use question::{QuestionRef, QuestionSetId, QuizQuestion, QuizQuestion as Question, RowSpan};
pub use refusal::QuizRefusal;
pub use rule::{
    Amount, Clause, ClauseKind, Counted, Flaw, Format, Leg, MissDoes, NumberMeans, OutAt, RankBy, Rule, Scoring, Set,
    Sets, WinsAt,
};
pub use seeding::{Dealing, Origin, Seed, Take, deal, fill_courses, merge_rankings};
pub use settings::{QuizSettings, QuizSettings as Settings};
pub use state::{Quiz, Setup};
pub use tally::{TierCount, Tiers};
pub use tie_break_value::TieBreakValue;
pub use view::*;
