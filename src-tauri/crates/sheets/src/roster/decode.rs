//! From bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::RosterError;

/// Zip, which holds XLSX, ODS and Numbers files, and the container of the older XLS.
const WORKBOOK_SIGNATURES: [&[u8]; 2] = [b"PK\x03\x04", b"\xD0\xCF\x11\xE0"];

/// Detection is slow, and sure of itself long before it has seen this much.
const EVIDENCE_BYTES: usize = 64 * 1024;

/// The file's text, with every line ending as `\n`.
pub(super) fn text(bytes: &[u8]) -> Result<String, RosterError> {
    if WORKBOOK_SIGNATURES.iter().any(|signature| bytes.starts_with(signature)) {
        return Err(RosterError::RosterIsWorkbook);
    }

    let evidence = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + EVIDENCE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(evidence, evidence.len() == bytes.len());
    // A byte-order mark overrules the guess.
    let (text, _, is_damaged) = detector.guess(None, Utf8Detection::Allow).decode(bytes);

    if text.contains('\0') || text.starts_with("%PDF-") {
        return Err(RosterError::RosterNotText);
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if is_damaged {
        let intact = text.split('\n').take_while(|line| !line.contains(char::REPLACEMENT_CHARACTER)).count();
        return Err(RosterError::RosterUnreadableText { line: intact as u32 + 1 });
    }
    Ok(text)
}
