//! The colour of a line of text or of a rectangle. The theme names the ones in use.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Colour {
    Rgb([u8; 3]),
    /// The club's own colour, which is filled in as the document is written.
    Accent,
}
