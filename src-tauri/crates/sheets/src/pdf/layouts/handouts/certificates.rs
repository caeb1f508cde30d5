//! A page for each winner, fit to be framed. It names no prize.

use gyoji_words::messages::handouts;
use gyoji_words::{Label, Words};

use crate::pdf::block::{Align, Block};
use crate::pdf::colour::Colour;
use crate::pdf::page_frame::PageFrame;
use crate::pdf::text::Style;
use crate::pdf::theme::{ACCENT, GAP, GOLD, GREY, INK, LABEL, Rule, TIGHT_GAP};
use crate::{Certificate, Honour};

const BORDER_INSET: f32 = 34.0;
const MARGIN: f32 = 78.0;
const LOGO_HEIGHT: f32 = 60.0;
const SIGNATURE_WIDTH: f32 = 200.0;
const SPACE_TO_SIGN: f32 = 40.0;

const TITLE: Style = Style::new(40.0, INK);
const HONOUR: Style = Style::new(28.0, GOLD).bold();
const NAME: Style = Style::new(34.0, INK).bold();
const GAME: Style = Style::new(20.0, INK).bold();
const PROSE: Style = Style::new(16.0, INK);
const ASIDE: Style = Style::new(13.0, GREY);

pub(in crate::pdf) fn page(frame: &PageFrame, certificate: &Certificate) -> Block {
    let (paper_width, paper_height) = frame.paper.size();
    let (width, words) = (paper_width - 2.0 * MARGIN, frame.words);
    let centred = |block, own_width: f32| Block::default().with((width - own_width) / 2.0, 0.0, block);
    let rule = |length, thickness, colour| centred(Block::rule(length, Rule { thickness, colour }), length);
    let line = |text: &str, style| match text {
        "" => Block::default(),
        _ => Block::aligned_text(text, style, width, Align::Centre).then(Block::space(1.5 * TIGHT_GAP)),
    };
    let (logo, logo_width) = frame.logo_within(width / 2.0, LOGO_HEIGHT);
    let lines = |label: Label, style| Block::stack(words.say(label).lines().map(|text| line(text, style)));
    let parts = [
        Block::stack([
            centred(logo, logo_width),
            Block::space(GAP),
            lines(handouts::CERTIFICATE, TITLE),
            rule(60.0, 1.5, ACCENT),
        ]),
        line(&honour(certificate.honour, words), HONOUR),
        Block::stack([
            lines(handouts::PRESENTED_TO, ASIDE),
            line(&words.say(handouts::Addressed { name: &certificate.name }), NAME),
            line(&certificate.affiliation, ASIDE),
        ]),
        Block::stack([
            lines(handouts::BEFORE_GAME, PROSE),
            line(certificate.contest.as_deref().unwrap_or_default(), GAME),
            line(frame.name, GAME),
            lines(handouts::AFTER_GAME, PROSE),
        ]),
        Block::stack([
            line(&words.day(frame.heading.played_at.date()), ASIDE.coloured(INK)),
            line(&frame.heading.club.name, PROSE.bold().coloured(ACCENT)),
            Block::space(SPACE_TO_SIGN),
            rule(SIGNATURE_WIDTH, 0.5, INK),
            Block::space(TIGHT_GAP),
            lines(handouts::DIRECTOR, LABEL.sized(9.0)),
        ]),
    ];
    let spare = paper_height - 2.0 * MARGIN - parts.iter().map(Block::height).sum::<f32>();
    // Half a share of the spare height goes above the text and half below, which keeps it away from the border.
    let share = spare / parts.len() as f32;
    let text = Block::stack(parts.map(|part| part.then(Block::space(share))));
    border(paper_width, paper_height).with(MARGIN, MARGIN + share / 2.0, text)
}

fn honour(honour: Honour, words: &Words) -> String {
    match honour {
        Honour::Place(place) => words.say(handouts::HonourPlace { place: place.into() }),
        Honour::PlaceInHeat(place) => words.say(handouts::HonourPlaceInHeat { place: place.into() }),
        Honour::Seat => words.say(handouts::HONOUR_SEAT),
    }
}

/// A thick line and a thin one, with a square on each corner of the thin.
fn border(paper_width: f32, paper_height: f32) -> Block {
    const SQUARE: f32 = 7.0;
    let outline = |page: Block, inset: f32, thickness: f32, colour: Colour| {
        let (width, height) = (paper_width - 2.0 * inset, paper_height - 2.0 * inset);
        let (across, down) = (Block::rectangle(width, thickness, colour), Block::rectangle(thickness, height, colour));
        page.with(inset, inset, across.clone())
            .with(inset, inset + height - thickness, across)
            .with(inset, inset, down.clone())
            .with(inset + width - thickness, inset, down)
    };
    let inner = BORDER_INSET + 9.0;
    let mut page = outline(outline(Block::default(), BORDER_INSET, 3.0, GOLD), inner, 0.6, GOLD);
    for x in [inner, paper_width - inner - SQUARE] {
        for y in [inner, paper_height - inner - SQUARE] {
            page = page.with(x, y, Block::rectangle(SQUARE, SQUARE, GOLD));
        }
    }
    page
}
