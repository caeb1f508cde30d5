//! The crate from outside, with the real catalogues.

// Lets the helpers unwrap as the tests do.
#![cfg(test)]

mod catalogues;
mod codes;
mod figures;
mod languages;
mod regions;

use std::sync::Arc;

use gyoji_words::{Language, Words};

fn words(tag: &str) -> Arc<Words> {
    Words::new(tag.parse::<Language>().unwrap())
}
