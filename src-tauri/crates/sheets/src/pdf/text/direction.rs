//! Which parts of a text run from right to left.

use unicode_bidi::{BidiClass, BidiDataSource, Level, ParagraphBidiInfo, bidi_class};

/// The level of each byte, as Unicode's bidirectional algorithm has it. An odd one runs from right to left.
pub(super) fn levels(text: &str) -> Vec<Level> {
    if text.chars().any(|character| bidi_class(character) == BidiClass::L) {
        ParagraphBidiInfo::new_with_data_source(&AroundNames, text, Some(Level::ltr())).levels
    } else {
        ParagraphBidiInfo::new(text, None).levels
    }
}

/// For one of Gyoji's sentences. The figures and separators after an Arabic or Hebrew name belong to the sentence, and
/// would otherwise be drawn on the name's left.
struct AroundNames;

impl BidiDataSource for AroundNames {
    fn bidi_class(&self, character: char) -> BidiClass {
        match bidi_class(character) {
            BidiClass::EN | BidiClass::ET => BidiClass::L,
            _ if ",:;·、：".contains(character) => BidiClass::L,
            class => class,
        }
    }
}
