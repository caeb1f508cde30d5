//! From bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::error::{RosterError, beginning};

/// The encodings that the director is offered. Any other label of the WHATWG's Encoding Standard works too.
pub(crate) const USUAL_ENCODINGS: [&Encoding; 13] = [
    encoding_rs::UTF_8,
    encoding_rs::SHIFT_JIS,
    encoding_rs::EUC_JP,
    encoding_rs::WINDOWS_1252,
    encoding_rs::MACINTOSH,
    encoding_rs::WINDOWS_1250,
    encoding_rs::WINDOWS_1257,
    encoding_rs::WINDOWS_1251,
    encoding_rs::WINDOWS_1253,
    encoding_rs::WINDOWS_1254,
    encoding_rs::EUC_KR,
    encoding_rs::GBK,
    encoding_rs::BIG5,
];

/// How PDF, RTF, XML, HTML and JSON files begin. They decode as text, but are not lists.
const DOCUMENT_OPENINGS: [&str; 9] = ["%pdf-", "{\\rtf", "<?xml", "<!doctype", "<html", "<table", "<svg", "{\"", "[{"];

/// Detection is slow, and this many bytes are more than it needs.
const EVIDENCE_BYTES: usize = 64 * 1024;

pub(super) struct Decoded {
    /// Every line ends in `\n`.
    pub(super) text: String,
    pub(super) encoding: &'static Encoding,
    /// The first line that has a byte which is invalid in this encoding.
    pub(super) damage: Option<RosterError>,
}

/// A byte-order mark overrules both the `label` and the detection.
pub(super) fn decode(bytes: &[u8], label: Option<&str>) -> Result<Decoded, RosterError> {
    let (text, encoding, is_damaged) = label.map_or_else(|| Ok(detect(bytes)), labelled)?.decode(bytes);
    if text.contains('\0') || is_document(&text) {
        return Err(RosterError::RosterNotText);
    }
    let text = with_plain_line_ends(&text);
    // An invalid byte decodes to the replacement character, or in a single-byte encoding to a control character.
    let is_lost = |c: char| {
        (is_damaged && c == char::REPLACEMENT_CHARACTER)
            || (encoding.is_single_byte() && ('\u{80}'..='\u{9f}').contains(&c))
    };
    let damage = text.split('\n').position(|line| line.contains(is_lost));
    let damage = damage.map(|intact| RosterError::RosterUnreadableText { line: intact as u32 + 1 });
    Ok(Decoded { text, encoding, damage })
}

/// For a file that is not read as cells.
pub(crate) fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    detect(bytes).decode(bytes).0
}

fn labelled(label: &str) -> Result<&'static Encoding, RosterError> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or_else(|| RosterError::RosterUnknownEncoding { text: beginning(label) })
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let evidence = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + EVIDENCE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(evidence, evidence.len() == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}

pub(crate) fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn is_document(text: &str) -> bool {
    let opening: String = text.chars().filter(|c| !c.is_whitespace()).take(10).flat_map(char::to_lowercase).collect();
    DOCUMENT_OPENINGS.iter().any(|mark| opening.starts_with(mark))
}
