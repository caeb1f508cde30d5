//! Sheets as PDFs.
//!
//! Text is set into [`block::Block`]s, which know their height, and [`pages::Pages`] stacks them and turns the page.
//! Lengths are in points, measured from the top left until [`document`] writes them out.

mod block;
mod document;
mod frame;
mod logo;
mod pages;
mod sheets;
mod table;
mod text;
mod theme;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use specta::Type;

use self::block::Block;
use self::frame::Frame;
use self::logo::Logo;
use crate::{Heading, Language, Sheet};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    /// Width and height.
    fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.0, 842.0),
            Self::Letter => (612.0, 792.0),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pdf {
    pub bytes: Vec<u8>,
    /// Characters that no font has, sorted and distinct. Each is printed as `�`.
    pub missing_characters: Vec<char>,
}

/// Lays out a sheet on as many pages as it needs, and embeds the glyphs that it uses.
pub fn pdf(heading: &Heading, sheet: &Sheet, language: Language, paper: Paper) -> Pdf {
    let words = language.words();
    let (title, name) = match &heading.tournament {
        Some(name) => (sheets::title(sheet, words), name.as_str()),
        None => (words.sit_and_go, sheets::title(sheet, words)),
    };
    let logo = heading.club.logo.as_ref().and_then(Logo::decode);
    let frame = Frame { heading, title, name, words, paper, logo };
    let pages = sheets::lay_out(&frame, sheet);

    let missing: BTreeSet<char> = pages.iter().flat_map(Block::missing_characters).collect();
    Pdf { bytes: document::write(&frame, pages), missing_characters: missing.into_iter().collect() }
}
