//! What surrounds every sheet: margins, the masthead, the head of later pages, and the footer.

use super::Paper;
use super::block::{Align, Block};
use super::pages::Pages;
use super::theme::{BODY, GAP, GREY, LABEL, SUBHEAD, TITLE, VERMILION, WIDE_GAP};
use crate::Heading;
use crate::words::Words;

const MARGIN: f32 = 42.0;
const FOOTER_HEIGHT: f32 = 10.0;

pub(super) struct Frame<'a> {
    pub heading: &'a Heading,
    /// The kind of sheet.
    pub title: &'static str,
    /// What it is about, in the largest type.
    pub name: &'a str,
    pub words: &'static Words,
    pub paper: Paper,
}

impl Frame<'_> {
    pub(super) fn blank_pages(&self) -> Pages {
        Pages::new(self.width(), self.height(), self.masthead(), self.running_head())
    }

    /// Puts each page on its paper, now that the number of pages is known.
    pub(super) fn surround(&self, pages: Pages) -> Vec<Block> {
        let bodies = pages.finish();
        let count = bodies.len();
        let footer_top = MARGIN + self.height() + GAP;
        let on_paper = |(number, body)| {
            Block::default().with(MARGIN, MARGIN, body).with(MARGIN, footer_top, self.footer(number, count))
        };
        (1..).zip(bodies).map(on_paper).collect()
    }

    fn width(&self) -> f32 {
        let (paper_width, _) = self.paper.size();
        paper_width - 2.0 * MARGIN
    }

    fn height(&self) -> f32 {
        let (_, paper_height) = self.paper.size();
        paper_height - 2.0 * MARGIN - FOOTER_HEIGHT
    }

    fn masthead(&self) -> Block {
        Block::stack([
            Block::text(self.title, SUBHEAD.coloured(VERMILION), self.width()),
            Block::text(self.name, TITLE, self.width()),
            Block::text(&(self.words.played_at)(self.heading.played_at), BODY.coloured(GREY), self.width()),
            Block::space(WIDE_GAP),
        ])
    }

    fn running_head(&self) -> Block {
        let title = Block::aligned_text(self.title, BODY.bold().coloured(VERMILION), self.width(), Align::Right);
        Block::text(self.name, BODY.bold(), self.width() * 0.75).with(0.0, 0.0, title).then(Block::space(GAP))
    }

    fn footer(&self, number: usize, count: usize) -> Block {
        let printed = (self.words.printed_at)(self.heading.printed_at.naive_local());
        let page = Block::aligned_text(&format!("{number} / {count}"), LABEL, self.width(), Align::Right);
        Block::text(&format!("Gyoji · {printed}"), LABEL, self.width()).with(0.0, 0.0, page)
    }
}
