//! Sheets as PDFs.
//!
//! Text is set into [`block::Block`]s, which know their height, and [`pages::Pages`] stacks them and turns the page.
//! Lengths are in points, measured from the top left.

mod block;
mod colour;
mod document;
mod layouts;
mod logo;
mod page_frame;
mod pages;
mod paper;
mod table;
mod text;
mod theme;

use std::collections::BTreeSet;

use gyoji_words::messages::desk;
use gyoji_words::{Reader, Words};

use self::block::Block;
use self::logo::Logo;
use self::page_frame::PageFrame;
pub use self::paper::Paper;
use crate::{Heading, Sheet};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pdf {
    pub bytes: Vec<u8>,
    /// Characters that no font has, each with its marks, sorted and distinct. Each is printed as `�`, or if only its
    /// variation is missing, in its usual form.
    pub missing_characters: Vec<String>,
}

/// Lays out a sheet on as many pages as it needs, and embeds the glyphs that it uses.
pub fn pdf(heading: &Heading, sheet: &Sheet, reader: impl Into<Reader>, paper: Paper) -> Pdf {
    let words = &Words::new(reader);
    let sheet_title = words.say(layouts::title(sheet));
    let (title, name) = match &heading.name {
        Some(name) => (sheet_title, name.clone()),
        None => (words.say(desk::CARD_SIT_AND_GO), sheet_title),
    };
    let logo = heading.club.logo.as_ref().and_then(Logo::decode);
    let frame = PageFrame { heading, title: &title, name: &name, words, paper, logo };
    let pages = layouts::lay_out(&frame, sheet);

    let missing: BTreeSet<&str> = pages.iter().flat_map(Block::missing_characters).collect();
    Pdf { bytes: document::write(&frame, &pages), missing_characters: missing.into_iter().map(String::from).collect() }
}
