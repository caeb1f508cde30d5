//! What surrounds every sheet: margins, the masthead, the head of later pages, and the footer.

use super::Paper;
use super::block::{Align, Block};
use super::logo::Logo;
use super::pages::Pages;
use super::theme::{ACCENT, BODY, GAP, GREY, LABEL, SUBHEAD, TIGHT_GAP, TITLE, WIDE_GAP};
use crate::Heading;
use crate::words::Words;

const MARGIN: f32 = 42.0;
const FOOTER_HEIGHT: f32 = 10.0;
/// The club takes this corner of the masthead, so that a sheet is no longer for it.
const CLUB_WIDTH: f32 = 150.0;
const LOGO_HEIGHT: f32 = 44.0;

pub(super) struct Frame<'a> {
    pub heading: &'a Heading,
    /// The kind of sheet.
    pub title: &'static str,
    /// What it is about, in the largest type.
    pub name: &'a str,
    pub words: &'static Words,
    pub paper: Paper,
    pub logo: Option<Logo>,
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

    /// With its width. It takes no room if the club has none.
    pub(super) fn logo_within(&self, width: f32, height: f32) -> (Block, f32) {
        self.logo.as_ref().map(|logo| logo.within(width, height)).unwrap_or_default()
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
        let is_plain = self.logo.is_none() && self.heading.club.name.is_empty();
        let width = if is_plain { self.width() } else { self.width() - CLUB_WIDTH - GAP };
        let subject = Block::stack([
            Block::text(self.title, SUBHEAD.coloured(ACCENT), width),
            Block::text(self.name, TITLE, width),
            Block::text(&(self.words.played_at)(self.heading.played_at), BODY.coloured(GREY), width),
        ]);
        subject.with(self.width() - CLUB_WIDTH, 0.0, self.club()).then(Block::space(WIDE_GAP))
    }

    fn club(&self) -> Block {
        let (logo, logo_width) = self.logo_within(CLUB_WIDTH, LOGO_HEIGHT);
        let name = Block::aligned_text(&self.heading.club.name, BODY.bold(), CLUB_WIDTH, Align::Right);
        Block::default().with(CLUB_WIDTH - logo_width, 0.0, logo).then(Block::space(TIGHT_GAP / 2.0)).then(name)
    }

    fn running_head(&self) -> Block {
        let title = Block::aligned_text(self.title, BODY.bold().coloured(ACCENT), self.width(), Align::Right);
        Block::text(self.name, BODY.bold(), self.width() * 0.75).with(0.0, 0.0, title).then(Block::space(GAP))
    }

    fn footer(&self, number: usize, count: usize) -> Block {
        let printed = (self.words.printed_at)(self.heading.printed_at.naive_local());
        let page = Block::aligned_text(&format!("{number} / {count}"), LABEL, self.width(), Align::Right);
        let parts: Vec<_> =
            [self.heading.club.name.as_str(), "Gyoji", &printed].into_iter().filter(|it| !it.is_empty()).collect();
        Block::excerpt(&parts.join(" · "), LABEL, self.width() * 0.9, Align::Left).with(0.0, 0.0, page)
    }
}
