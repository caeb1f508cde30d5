//! Rows with a narrow cell for each player, between a number and a note.

use crate::pdf::block::{Align, Block};
use crate::pdf::colour::Colour;
use crate::pdf::text::{Style, is_upright};
use crate::pdf::theme::{BODY, HAIRLINE, INK_RULE, LABEL, TIGHT_GAP, TINT};

const NUMBER_WIDTH: f32 = 26.0;
const LEAST_NOTE_WIDTH: f32 = 120.0;
const LEAST_CELL_WIDTH: f32 = 22.0;
const MOST_CELL_WIDTH: f32 = 64.0;
/// In narrower cells the names run vertically.
const HORIZONTAL_FROM: f32 = 56.0;
const NAME_LENGTH: f32 = 84.0;
const ROW_HEIGHT: f32 = 13.5;
const NAME: Style = BODY.bold().sized(9.0);
const NOTE: Style = BODY.sized(8.0);

pub(super) struct Grid {
    width: f32,
    cells: usize,
    cell_width: f32,
}

impl Grid {
    pub(super) fn most_cells(width: f32) -> usize {
        (width_for_cells(width) / LEAST_CELL_WIDTH) as usize
    }

    pub(super) fn new(width: f32, cells: usize) -> Self {
        Self { width, cells, cell_width: (width_for_cells(width) / cells as f32).min(MOST_CELL_WIDTH) }
    }

    /// Each player's seat and name.
    pub(super) fn header<'a>(&self, number: &str, players: impl Iterator<Item = (u32, &'a str)>, note: &str) -> Block {
        let cells = players.map(|(seat, name)| self.cell(&seat.to_string(), LABEL).then(self.name(name)));
        let row = self.frame(number, cells.map(|cell| cell.then(Block::space(TIGHT_GAP))), self.note(note, LABEL));
        row.then(Block::rule(self.width, INK_RULE))
    }

    pub(super) fn row(&self, number: &str, cells: impl Iterator<Item = Block>, note: &str) -> Block {
        self.frame(number, cells, self.note(note, NOTE)).then(Block::rule(self.width, HAIRLINE))
    }

    pub(super) fn cell(&self, text: &str, style: Style) -> Block {
        centred(Block::aligned_text(text, style, self.cell_width - 2.0, Align::Centre), 1.0)
    }

    /// A ○ or × in large type. Its line may be taller than the row, since the glyph itself is much shorter than the
    /// line.
    pub(super) fn sign(&self, text: &str, style: Style) -> Block {
        self.cell(text, style).centred_in(ROW_HEIGHT)
    }

    pub(super) fn boxed(&self, cell: Block, colour: Colour) -> Block {
        let inside = Block::rectangle(self.cell_width - 2.0, cell.height() - 2.0, TINT);
        Block::rectangle(self.cell_width, cell.height(), colour).with(1.0, 1.0, inside).with(0.0, 0.0, cell)
    }

    fn name(&self, name: &str) -> Block {
        let letters = name.chars().filter(|letter| !letter.is_whitespace());
        if self.cell_width >= HORIZONTAL_FROM {
            Block::default().with(2.0, 0.0, Block::excerpt(name, NAME, self.cell_width - 4.0, Align::Centre))
        } else if letters.clone().all(is_upright) && letters.clone().count() as f32 * NAME.size <= NAME_LENGTH {
            let letter = |letter: char| {
                let letter = if letter == 'ー' { '｜' } else { letter };
                Block::aligned_text(&letter.to_string(), NAME, self.cell_width, Align::Centre)
            };
            let placed = letters.enumerate().map(|(index, it)| (index as f32 * NAME.size * 1.05, letter(it)));
            placed.fold(Block::default(), |name, (y, letter)| name.with(0.0, y, letter))
        } else {
            let name = Block::excerpt(name, NAME, NAME_LENGTH, Align::Left);
            Block::default().with((self.cell_width - name.height()) / 2.0, 0.0, name.turned())
        }
    }

    fn note(&self, text: &str, style: Style) -> Block {
        centred(Block::excerpt(text, style, self.width - self.edge(self.cells) - TIGHT_GAP, Align::Left), TIGHT_GAP)
    }

    fn frame(&self, number: &str, cells: impl Iterator<Item = Block>, note: Block) -> Block {
        let number = centred(Block::aligned_text(number, LABEL, NUMBER_WIDTH - TIGHT_GAP, Align::Right), 0.0);
        let cells = Block::across(cells, self.cell_width);
        let row = number.with(NUMBER_WIDTH, 0.0, cells).with(self.edge(self.cells), 0.0, note);
        let upright = Block::rectangle(HAIRLINE.thickness, row.height(), HAIRLINE.colour);
        let uprights = Block::across(vec![upright; self.cells + 1], self.cell_width);
        Block::default().with(NUMBER_WIDTH, 0.0, uprights).with(0.0, 0.0, row)
    }

    fn edge(&self, cell: usize) -> f32 {
        NUMBER_WIDTH + cell as f32 * self.cell_width
    }
}

fn width_for_cells(width: f32) -> f32 {
    width - NUMBER_WIDTH - LEAST_NOTE_WIDTH
}

/// Centres text vertically in a row.
fn centred(text: Block, indent: f32) -> Block {
    Block::space(ROW_HEIGHT).with(indent, (ROW_HEIGHT - text.height()).max(0.0) / 2.0, text)
}
