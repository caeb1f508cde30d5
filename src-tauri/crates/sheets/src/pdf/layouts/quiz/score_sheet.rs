//! A grid with a row for each question and a column for each player.
//! A field that is too wide for the page is cut into groups of seats.

use gyoji_rules::quiz::Tile;
use gyoji_words::messages::{quiz, quiz_sheets, sheets, sng};
use gyoji_words::{Label, Words};

use super::common::{push_opening, third_figure};
use super::grid::Grid;
use super::questions::{Buzz, QuestionRow, question_rows};
use crate::ScoreSheet;
use crate::pdf::block::Block;
use crate::pdf::layouts::parts::{push_empty_list, section};
use crate::pdf::pages::Pages;
use crate::pdf::theme::{BLUE, BODY, GAP, GOLD, GREY, INK, INK_RULE, LABEL, VERMILION};

const ROWS_WITH_TOTALS: usize = 2;

pub(in crate::pdf) fn lay_out(pages: &mut Pages, sheet: &ScoreSheet, words: &Words) {
    push_opening(pages, &sheet.round, words);
    let mut seats: Vec<&Tile> = sheet.round.standings.iter().collect();
    if seats.is_empty() {
        return push_empty_list(pages, &words.say(sheets::NO_ENTRIES));
    }
    seats.sort_by_key(|tile| tile.seat);
    let groups = seats.len().div_ceil(Grid::most_cells(pages.width()));
    let questions = question_rows(sheet, words);

    pages.push(Block::paragraph(&words.say(quiz_sheets::LEGEND), LABEL, pages.width()));
    pages.push(match groups {
        1 => Block::space(GAP),
        _ => Block::paragraph(&words.say(quiz_sheets::GROUPS_NOTE), LABEL, pages.width()),
    });
    for (index, group) in seats.chunks(seats.len().div_ceil(groups)).enumerate() {
        let grid = Grid::new(pages.width(), group.len());
        let names = group.iter().map(|tile| (tile.seat, tile.person.name.as_str()));
        let header = grid.header(&words.say(quiz_sheets::QUESTION), names, &words.say(quiz_sheets::NOTES));
        // Each group lists only the questions that its players answered. Listing them all would make hundreds of nearly
        // empty pages.
        let is_ours = |buzz: &Buzz| group.iter().any(|tile| tile.person.id == buzz.player);
        let ours = questions.iter().filter(|it| it.buzzes.iter().any(is_ours) || (index == 0 && it.buzzes.is_empty()));
        let rows = ours.map(|question| {
            let cells = group.iter().map(|tile| cell(&grid, question, tile));
            grid.row(&question.number.to_string(), cells, &question.notes)
        });
        let foot = Block::rule(pages.width(), INK_RULE).then(totals(&grid, group, sheet, words));
        // The totals never begin a page by themselves.
        let mut rows: Vec<Block> = rows.collect();
        let last = rows.split_off(rows.len().saturating_sub(ROWS_WITH_TOTALS));
        rows.push(Block::stack(last).then(foot));
        match groups {
            1 => pages.list(&header, rows, 1),
            _ => {
                let (first, last) = (group[0].seat.into(), group[group.len() - 1].seat.into());
                section(pages, &words.say(quiz_sheets::Seats { first, last }), &header, rows, 1);
            }
        }
    }
}

fn cell(grid: &Grid, question: &QuestionRow, tile: &Tile) -> Block {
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

fn totals(grid: &Grid, group: &[&Tile], ScoreSheet { round, entries, .. }: &ScoreSheet, words: &Words) -> Block {
    let row = |label: Label, text: &dyn Fn(&Tile) -> String| {
        grid.row("", group.iter().map(|tile| grid.cell(&text(tile), BODY.bold().sized(8.0))), &words.say(label))
    };
    let finished_at = |tile: &Tile| {
        entries
            .iter()
            .find(|entry| Some(entry.number) == tile.finished_on)
            .map(|entry| entry.question.to_string())
            .unwrap_or_default()
    };
    let (label, figure) = third_figure(round);
    Block::stack([
        row(quiz::CORRECT, &|tile| words.number(tile.correct)),
        row(quiz::WRONG, &|tile| words.number(tile.misses)),
        row(label, &|tile| words.number(figure(tile))),
        row(quiz_sheets::RESULT, &|tile| tile.main_line.clone()),
        row(quiz_sheets::FINISHED_AT, &finished_at),
        row(sng::RANK, &|tile| words.number(tile.rank)),
    ])
}
