//! The buzzer quiz.

mod advice;
mod corrections;
mod endings;
mod formats;
mod paper;
mod places;
mod questions;
mod random;
mod refusals;
mod seeding;
mod stage;
mod swedish;
mod telling;
mod ties;
mod time;
