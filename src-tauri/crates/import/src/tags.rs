//! Several tags in one cell.

use crate::quoted::{quote, unquote};

const BETWEEN: [char; 7] = [',', ';', '\n', '、', '､', '，', '；'];

/// Joins tags so that an import reads the same ones back. A tag that would be split is put in quotation marks.
pub fn join_tags(tags: &[String]) -> String {
    let written = |tag: &String| {
        if tag.contains(BETWEEN) || tag.starts_with('"') { quote(tag) } else { tag.clone() }
    };
    tags.iter().map(written).collect::<Vec<_>>().join(", ")
}

pub(crate) fn split_tags(mut cell: &str) -> impl Iterator<Item = String> {
    std::iter::from_fn(move || {
        let rest = cell.trim_start_matches(|c: char| c.is_whitespace() || BETWEEN.contains(&c));
        let whole = unquote(rest).filter(|(_, after)| after.is_empty() || after.starts_with(BETWEEN));
        let (tag, after) = whole.unwrap_or_else(|| {
            let (tag, after) = rest.split_at(rest.find(BETWEEN).unwrap_or(rest.len()));
            (tag.to_owned(), after)
        });
        cell = after;
        (!rest.is_empty()).then_some(tag)
    })
}
