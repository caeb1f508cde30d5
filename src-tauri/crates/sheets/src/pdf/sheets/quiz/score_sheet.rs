//! Question by player. A field that is too wide for the page is cut into bands of seats.

use gyoji_rules::quiz::Tile;

use super::grid::Grid;
use super::questions::{Asked, Buzz, asked};
use super::{push_opening, third_figure};
use crate::pdf::block::Block;
use crate::pdf::pages::Pages;
use crate::pdf::sheets::parts::{nothing_to_list, section};
use crate::pdf::theme::{BLUE, BODY, GAP, GOLD, GREY, INK, INK_RULE, LABEL, VERMILION};
use crate::words::Words;
use crate::{Round, ScoreSheet};

const ROWS_WITH_TOTALS: usize = 2;

pub(in crate::pdf) fn lay_out(pages: &mut Pages, sheet: &ScoreSheet, words: &Words) {
    push_opening(pages, &sheet.round, words);
    let mut seats: Vec<&Tile> = sheet.round.standings.iter().collect();
    if seats.is_empty() {
        return pages.push(nothing_to_list(words.no_results, pages.width()));
    }
    seats.sort_by_key(|tile| tile.seat);
    let bands = seats.len().div_ceil(Grid::most_cells(pages.width()));
    let asked = asked(sheet, &words.quiz);

    pages.push(Block::paragraph(words.quiz.legend, LABEL, pages.width()));
    pages.push(match bands {
        1 => Block::space(GAP),
        _ => Block::paragraph(words.quiz.bands_note, LABEL, pages.width()),
    });
    for (index, band) in seats.chunks(seats.len().div_ceil(bands)).enumerate() {
        let grid = Grid::new(pages.width(), band.len());
        let names = band.iter().map(|tile| (tile.seat, tile.person.name.as_str()));
        let header = grid.header(words.quiz.question, names, words.quiz.notes);
        // Every question in every band would make hundreds of nearly empty pages.
        let is_ours = |buzz: &Buzz| band.iter().any(|tile| tile.person.id == buzz.player);
        let ours = asked.iter().filter(|it| it.buzzes.iter().any(is_ours) || (index == 0 && it.buzzes.is_empty()));
        let rows = ours.map(|question| {
            let cells = band.iter().map(|tile| cell(&grid, question, tile));
            grid.row(&question.number.to_string(), cells, &question.notes)
        });
        let foot = Block::rule(pages.width(), INK_RULE).then(totals(&grid, band, &asked, &sheet.round, words));
        // The totals never begin a page by themselves.
        let mut rows: Vec<Block> = rows.collect();
        let last = rows.split_off(rows.len().saturating_sub(ROWS_WITH_TOTALS));
        rows.push(Block::stack(last).then(foot));
        match bands {
            1 => pages.list(&header, rows, 1),
            _ => section(pages, &(words.quiz.seats)(band[0].seat, band[band.len() - 1].seat), &header, rows, 1),
        }
    }
}

fn cell(grid: &Grid, question: &Asked, tile: &Tile) -> Block {
    let own: Vec<&Buzz> = question.buzzes.iter().filter(|buzz| buzz.player == tile.person.id).collect();
    if own.is_empty() {
        return Block::default();
    }
    let marks = own.iter().map(|buzz| match (buzz.is_correct, buzz.is_void) {
        (true, false) => "○",
        (false, false) => "×",
        (true, true) => "(○)",
        (false, true) => "(×)",
    });
    let counted = own.iter().find(|buzz| !buzz.is_void);
    let colour = counted.map_or(GREY, |buzz| if buzz.is_correct { VERMILION } else { BLUE });
    let marks: String = marks.collect();
    // The fonts draw a cross much smaller than a circle.
    let cell = grid.sign(&marks, BODY.bold().sized(if marks == "×" { 15.0 } else { 10.0 }).coloured(colour));
    match counted {
        Some(buzz) if buzz.finishes => grid.boxed(cell, if buzz.is_correct { GOLD } else { INK }),
        _ => cell,
    }
}

fn totals(grid: &Grid, band: &[&Tile], asked: &[Asked], round: &Round, words: &Words) -> Block {
    let row = |label, text: &dyn Fn(&Tile) -> String| {
        grid.row("", band.iter().map(|tile| grid.cell(&text(tile), BODY.bold().sized(8.0))), label)
    };
    let finished_at = |tile: &Tile| {
        let finishes = |buzz: &Buzz| buzz.finishes && buzz.player == tile.person.id;
        asked.iter().find(|it| it.buzzes.iter().any(finishes)).map(|it| it.number.to_string()).unwrap_or_default()
    };
    let (label, figure) = third_figure(round, words);
    Block::stack([
        row(words.quiz.correct, &|tile| tile.correct.to_string()),
        row(words.quiz.wrong, &|tile| tile.misses.to_string()),
        row(label, &|tile| figure(tile).to_string()),
        row(words.quiz.result, &|tile| tile.main_line.clone()),
        row(words.quiz.finished_at, &finished_at),
        row(words.rank, &|tile| tile.rank.to_string()),
    ])
}
