//! The words for the core's failures, from the catalogue that the windows use.

use std::collections::HashMap;
use std::sync::LazyLock;

use gyoji_club::fill_message;
use gyoji_club::rules::Span;
use serde_json::{Map, Value};

const ENGLISH: &str = include_str!("../../../../ui/src/locales/en/failures.json");

static TEMPLATES: LazyLock<HashMap<String, String>> =
    LazyLock::new(|| serde_json::from_str(ENGLISH).unwrap_or_default());

pub(crate) fn message(code: &str, facts: &Map<String, Value>, player_name: Option<&str>) -> String {
    let singular = facts.get("count").filter(|&count| count == 1).and_then(|_| TEMPLATES.get(&format!("{code}_one")));
    let template = singular.or(TEMPLATES.get(code)).map_or(code, String::as_str);
    let on_line = TEMPLATES.get("on_line").filter(|_| facts.contains_key("list_line"));
    let template = on_line.map_or_else(|| template.to_owned(), |frame| frame.replace("{message}", template));
    fill_message(&template, |fact| match (fact, facts.get(fact), player_name) {
        ("player", _, Some(name)) => name.to_owned(),
        ("place", Some(place), _) => format!("place {place}"),
        ("span", Some(span), _) => format!("{} minutes", span.as_i64().unwrap_or_default() / Span::minutes(1).0),
        (_, Some(number), _) if is_multiplier(fact) => format!("{number}×"),
        (_, Some(Value::String(text)), _) => text.clone(),
        (_, Some(number), _) => number.to_string(),
        (_, None, _) => format!("{{{fact}}}"),
    })
}

pub(crate) fn is_multiplier(fact: &str) -> bool {
    fact.ends_with("multiplier")
}
