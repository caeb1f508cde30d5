//! Text in quotation marks, inside which a quotation mark is doubled.

pub(crate) fn quote(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

/// Reads the quoted text at the start, and returns it with what follows.
pub(crate) fn unquote(text: &str) -> Option<(String, &str)> {
    let inside = text.strip_prefix('"')?;
    let mut end = inside.find('"')?;
    while inside[end..].starts_with("\"\"") {
        end += 2 + inside[end + 2..].find('"')?;
    }
    Some((inside[..end].replace("\"\"", "\""), &inside[end + 1..]))
}
