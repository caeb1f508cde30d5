//! What surrounds every sheet: margins, the masthead, the head of later pages, and the footer.

use gyoji_words::Words;
use gyoji_words::messages::sheets;

use super::block::{Align, Block};
use super::logo::Logo;
use super::pages::Pages;
use super::paper::Paper;
use super::theme::{ACCENT, BODY, GAP, GREY, LABEL, SUBHEAD, TIGHT_GAP, TITLE, WIDE_GAP};
use crate::Heading;

const MARGIN: f32 = 42.0;
const FOOTER_HEIGHT: f32 = 10.0;
/// The club's logo and name sit beside the title, so that they never make a sheet longer.
const CLUB_WIDTH: f32 = 150.0;
const LOGO_HEIGHT: f32 = 44.0;

pub(super) struct PageFrame<'a> {
    pub heading: &'a Heading,
    /// The kind of sheet, such as "Results".
    pub title: &'a str,
    /// What the sheet is about, such as the game's name. It is set in the largest type.
    pub name: &'a str,
    pub words: &'a Words,
    pub paper: Paper,
    pub logo: Option<Logo>,
}

impl PageFrame<'_> {
    pub(super) fn blank_pages(&self) -> Pages {
        Pages::new(self.width(), self.height(), self.masthead(), self.running_head())
    }

    /// Adds the margins and the footer to each page, now that the number of pages is known.
    pub(super) fn surround(&self, pages: Pages) -> Vec<Block> {
        let bodies = pages.finish();
        let count = bodies.len() as i64;
        let footer_top = MARGIN + self.height() + GAP;
        let on_paper = |(number, body)| {
            Block::default().with(MARGIN, MARGIN, body).with(MARGIN, footer_top, self.footer(number, count))
        };
        (1..).zip(bodies).map(on_paper).collect()
    }

    /// The club's logo and its width, or an empty block if the club has none.
    pub(super) fn logo_within(&self, width: f32, height: f32) -> (Block, f32) {
        self.logo.as_ref().map(|logo| logo.within(width, height)).unwrap_or_default()
    }

    /// Such as `Printed 9 Jan 2027, 00:30`.
    pub(super) fn printed_at(&self) -> String {
        let time = self.words.short_date_and_time(self.heading.printed_at.naive_local());
        self.words.say(sheets::PrintedAt { time: &time })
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
            Block::text(&self.words.long_date_and_time(self.heading.played_at), BODY.coloured(GREY), width),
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

    fn footer(&self, page: i64, pages: i64) -> Block {
        let page =
            Block::aligned_text(&self.words.say(sheets::Page { page, pages }), LABEL, self.width(), Align::Right);
        let source = self.words.phrases([self.heading.club.name.as_str(), "Gyoji", &self.printed_at()]);
        Block::excerpt(&source, LABEL, self.width() * 0.9, Align::Left).with(0.0, 0.0, page)
    }
}
