//! The core's failures and stories as sentences. `ui/src/kit/wording.ts` does the same for the windows.
//!
//! Each is taken as its JSON: the code or kind names the message, and the other fields are its arguments. A test in
//! `gyoji-club` checks that every one has a message that fits its facts.

use gyoji_rules::Currency;
use gyoji_rules::quiz::{Clause, QuizHappening, Settings};
use serde::Serialize;
use serde_json::{Value, json};

use crate::message::Facts;
use crate::messages::{failures, formats};
use crate::words::Words;

/// What one command did in any game: its happenings, each with a `kind` and facts.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StoryFacts {
    happenings: Vec<Facts>,
    cut_short: bool,
}

impl StoryFacts {
    /// `story` serialises as `{"happenings": […], "cut_short": …}`.
    pub fn of(story: &impl Serialize) -> Self {
        let story = json!(story);
        let happenings = story["happenings"].as_array().into_iter().flatten().map(facts_of);
        Self { happenings: happenings.collect(), cut_short: story["cut_short"] == true }
    }

    /// The first happening is what was asked for, and the rest followed. Everyone out in one hand was asked for.
    fn split(&self) -> (&[Facts], &[Facts]) {
        let busts = self.happenings.iter().filter(|it| matches!(text(it, "kind"), "out" | "out_tied")).count();
        self.happenings.split_at(busts.max(1).min(self.happenings.len()))
    }
}

impl Words {
    /// `failure` serialises as `{"code": …}` with its facts. Its player is an id, so the name comes beside it.
    pub fn failure(&self, failure: &impl Serialize, player_name: Option<&str>, currency: Currency) -> String {
        let mut facts = facts_of(failure);
        if let Some(name) = player_name {
            facts.insert("player".to_owned(), name.into());
        }
        let list_line = facts.get("list_line").and_then(Value::as_i64);
        let message = self.say_coded(&format!("failures.{}", text(&facts, "code")), facts, currency);
        match list_line {
            Some(list_line) => self.say(failures::OnLine { list_line, message: &message }),
            None => message,
        }
    }

    /// What the command was asked to do.
    pub fn headline(&self, story: &StoryFacts, currency: Currency) -> String {
        self.phrases(story.split().0.iter().map(|happening| self.happening(happening, currency)))
    }

    /// What followed from that.
    pub fn consequences(&self, story: &StoryFacts, currency: Currency) -> String {
        let told = story.split().1.iter().map(|happening| self.happening(happening, currency));
        self.phrases(told.chain(story.cut_short.then(|| "…".to_owned())))
    }

    /// One thing that happened in a quiz, as the record has it.
    pub fn quiz_happening(&self, happening: &QuizHappening) -> String {
        self.happening(&facts_of(happening), Currency::Points)
    }

    /// One sentence of a quiz's rule.
    pub fn clause(&self, clause: &Clause) -> String {
        let facts = facts_of(clause);
        self.say_by_key(&format!("rule.{}", text(&facts, "kind")), &facts)
    }

    /// A quiz's format with its numbers, such as "7○3×".
    pub fn format_title(&self, settings: &Settings) -> String {
        let facts =
            facts_of(&json!({"format": settings.format, "win": settings.win_point, "lose": settings.lose_point}));
        match text(&facts, "format") {
            "" => self.say(formats::PAPER),
            _ if settings.has_house_rule() => self.say(formats::HOUSE_RULE),
            format => self.say_by_key(&format!("formats.title_{format}"), &facts),
        }
    }

    fn happening(&self, happening: &Facts, currency: Currency) -> String {
        self.say_coded(&format!("record.{}", text(happening, "kind")), happening.clone(), currency)
    }

    fn say_coded(&self, key: &str, mut facts: Facts, currency: Currency) -> String {
        facts.insert("currency".to_owned(), json!(currency));
        self.say_by_key(key, &facts)
    }
}

fn facts_of(value: &impl Serialize) -> Facts {
    if let Value::Object(facts) = json!(value) { facts } else { Facts::new() }
}

fn text<'a>(facts: &'a Facts, name: &str) -> &'a str {
    facts.get(name).and_then(Value::as_str).unwrap_or_default()
}
