//! Cards that are printed several to a page, and cut apart.

use gyoji_words::messages::sharing;

use crate::pdf::block::{Align, Block};
use crate::pdf::page_frame::PageFrame;
use crate::pdf::theme::{ACCENT, ACCENT_RULE, GAP, GREY, INK, LABEL, TIGHT_GAP};

const COLUMNS: usize = 2;
const MARGIN: f32 = 30.0;
const PADDING: f32 = 14.0;
const HEAD_HEIGHT: f32 = 24.0;
const CODE_SIDE: f32 = 58.0;
const MARK_LENGTH: f32 = 14.0;
const MARK_THICKNESS: f32 = 0.4;

/// The width of a card's contents, inside its padding.
pub(super) fn width(frame: &PageFrame) -> f32 {
    card_width(frame) - 2.0 * PADDING
}

/// The code of the players' page with its caption, and its width with the gap before it. Both are nothing unless sharing is on.
pub(super) fn players_code(frame: &PageFrame) -> (Block, f32) {
    let Some(code) = &frame.heading.players_code else { return Default::default() };
    let square = CODE_SIDE / code.size as f32;
    let drawn = code.runs.iter().fold(Block::default(), |drawn, &(row, column, length)| {
        // Rows overlap a little, or a viewer draws hairlines between them.
        let run = Block::rectangle(length as f32 * square, square + 0.05, INK);
        drawn.with(GAP + column as f32 * square, row as f32 * square, run)
    });
    let caption = Block::aligned_text(&frame.words.say(sharing::SCAN_CARD), LABEL.sized(6.0), CODE_SIDE, Align::Centre);
    (drawn.with(GAP, CODE_SIDE + TIGHT_GAP, caption), GAP + CODE_SIDE)
}

/// Lays the cards out `rows` rows to a page, or fewer if the tallest card needs the space.
pub(super) fn pages(frame: &PageFrame, bodies: Vec<Block>, rows: usize) -> Vec<Block> {
    let (head, height) = (head(frame), frame.paper.size().1 - 2.0 * MARGIN);
    let tallest = head.height() + bodies.iter().map(Block::height).fold(0.0, f32::max) + 2.0 * PADDING;
    let rows = ((height / tallest) as usize).clamp(1, rows);
    let corner = |column: usize, row: usize| {
        (MARGIN + column as f32 * card_width(frame), MARGIN + row as f32 * height / rows as f32)
    };
    let page = |bodies: &[Block]| {
        let mut page = Block::default();
        for (index, body) in bodies.iter().enumerate() {
            let (x, y) = corner(index % COLUMNS, index / COLUMNS);
            page = page.with(x + PADDING, y + PADDING, head.clone().then(body.clone()));
        }
        for row in 0..=bodies.len().div_ceil(COLUMNS) {
            for column in 0..=bodies.len().min(COLUMNS) {
                page = with_cut_mark(page, corner(column, row));
            }
        }
        page
    };
    bodies.chunks(rows * COLUMNS).map(page).collect()
}

fn card_width(frame: &PageFrame) -> f32 {
    (frame.paper.size().0 - 2.0 * MARGIN) / COLUMNS as f32
}

fn head(frame: &PageFrame) -> Block {
    let (width, club) = (width(frame), &frame.heading.club.name);
    let (logo, logo_width) = frame.logo_within(width / 4.0, HEAD_HEIGHT);
    let text_width = width - logo_width - TIGHT_GAP;
    let occasion = frame.words.phrases([club.as_str(), &frame.words.day(frame.heading.played_at.date())]);
    let text = Block::text(frame.name, LABEL.sized(10.0).bold().coloured(INK), text_width).then(Block::text(
        &occasion,
        LABEL.coloured(ACCENT),
        text_width,
    ));
    Block::stack([
        text.with(width - logo_width, 0.0, logo),
        Block::space(TIGHT_GAP),
        Block::rule(width, ACCENT_RULE),
        Block::space(TIGHT_GAP),
    ])
}

fn with_cut_mark(page: Block, (x, y): (f32, f32)) -> Block {
    let bar = |page: Block, width: f32, height: f32| {
        page.with(x - width / 2.0, y - height / 2.0, Block::rectangle(width, height, GREY))
    };
    bar(bar(page, MARK_LENGTH, MARK_THICKNESS), MARK_THICKNESS, MARK_LENGTH)
}
