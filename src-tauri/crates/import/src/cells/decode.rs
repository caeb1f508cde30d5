//! From bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::RosterError;

/// Documents that are text to a computer, but no list.
const DOCUMENT_OPENINGS: [&str; 8] = ["%pdf-", "{\\rtf", "<?xml", "<!doctype", "<html", "<svg", "{\"", "[{"];

/// Detection is slow, and sure of itself long before it has seen this much.
const EVIDENCE_BYTES: usize = 64 * 1024;

/// The file's text, with every line ending as `\n`.
pub(super) fn text(bytes: &[u8]) -> Result<String, RosterError> {
    let evidence = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + EVIDENCE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(evidence, evidence.len() == bytes.len());
    // A byte-order mark overrules the guess.
    let (text, _, is_damaged) = detector.guess(None, Utf8Detection::Allow).decode(bytes);

    if text.contains('\0') || is_document(&text) {
        return Err(RosterError::RosterNotText);
    }
    let text = with_plain_line_ends(&text);
    if is_damaged {
        let intact = text.split('\n').take_while(|line| !line.contains(char::REPLACEMENT_CHARACTER)).count();
        return Err(RosterError::RosterUnreadableText { line: intact as u32 + 1 });
    }
    Ok(text)
}

pub(crate) fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn is_document(text: &str) -> bool {
    let opening: String = text.chars().filter(|c| !c.is_whitespace()).take(10).flat_map(char::to_lowercase).collect();
    DOCUMENT_OPENINGS.iter().any(|mark| opening.starts_with(mark))
}
