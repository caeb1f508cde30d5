//! Messages, numbers, money and dates in a language.
//!
//! The messages are the Fluent catalogues in `locales/`, which the windows read too. Each English message is an item
//! in [`messages`], so a wrong name or argument does not compile.
//!
//! ```
//! use gyoji_words::messages::common;
//! use gyoji_words::{Language, Words};
//!
//! let words = Words::new(Language::english());
//! assert_eq!(words.say(common::BREAK), "Break");
//! assert_eq!(words.say(common::Points { count: 1_500 }), "1,500 points");
//! ```

#![warn(missing_docs)]

mod catalogues;
mod codes;
mod dates;
mod figures;
mod function;
mod language;
mod message;
pub mod messages;
mod money;
mod region;
mod signatures;
mod words;

pub use codes::StoryFacts;
pub use figures::Figures;
pub use function::Function;
pub use language::{Language, UnknownLanguage};
pub use message::{Facts, Label, Message};
pub use money::MoneyFormat;
pub use region::{Reader, Region};
pub use signatures::{Kind, SIGNATURES, Signature};
pub use words::Words;
