//! The English sentence for a failure of the core. It is the desk's, with values written as a script would type them.

use std::sync::{Arc, LazyLock};

use gyoji_club::Failure;
use gyoji_club::rules::{Currency, Instant, Span};
use gyoji_club::words::{Figures, Function, Language, Words};

use crate::timestamp::Timestamp;

static WORDS: LazyLock<Arc<Words>> = LazyLock::new(|| {
    let functions = vec![
        Function::new("SETTING", |[name]: [String; 1]| name),
        Function::new("ORDINAL", |[place]: [u32; 1]| format!("place {place}")),
        Function::new("DURATION", |[span]: [Span; 1]| format!("{} minutes", span.0 / Span::minutes(1).0)),
        Function::new("DATETIME", |[at]: [Instant; 1]| Timestamp(at).to_string()),
    ];
    Words::with(Language::english(), Figures::plain(), functions)
});

pub(crate) fn failure_message(failure: &Failure, player_name: Option<&str>) -> String {
    // Scripts give money in minor units, and points are written as just that number.
    WORDS.failure(failure, player_name, Currency::Points)
}
