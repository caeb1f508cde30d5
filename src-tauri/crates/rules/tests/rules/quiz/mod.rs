//! The buzzer quiz.

mod advice;
mod by_hand;
mod corrections;
mod endings;
mod formats;
mod house_rules;
mod more_formats;
mod paper;
mod places;
mod questions;
mod random;
mod refusals;
mod revealing;
mod seeding;
mod sets;
mod stage;
mod swedish;
mod teams;
mod telling;
mod ties;
mod time;
