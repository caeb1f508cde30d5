//! The sheets of a quiz's round, and the opening that they share.

mod grid;
mod questions;
pub(super) mod ranking;
pub(super) mod score_sheet;
mod tiers;

use gyoji_rules::quiz::{Format, Tile};

use super::parts::{Fact, facts, notice};
use crate::Round;
use crate::figures::grouped;
use crate::pdf::block::Block;
use crate::pdf::pages::Pages;
use crate::pdf::theme::{BODY, FIGURE, GAP, SUBHEAD};
use crate::words::Words;

fn push_opening(pages: &mut Pages, round: &Round, words: &Words) {
    if let Some(contest) = &round.contest {
        pages.push(Block::text(contest, SUBHEAD, pages.width()).then(Block::space(GAP)));
    }
    if let Some(text) = round.notice(words) {
        pages.push(notice(text, pages.width()));
    }
    let figure = |label, number: u32| Fact { label, value: grouped(number), style: FIGURE };
    let summary = [
        Some(figure(words.quiz.players, round.standings.len() as u32)),
        (round.settings.format != Format::Paper).then(|| figure(words.quiz.questions, round.questions)),
        round.settings.qualifiers.map(|places| figure(words.quiz.qualifiers, places)),
    ];
    pages.push(facts(pages, &summary.into_iter().flatten().collect::<Vec<_>>()));
    pages.push(Block::space(GAP).then(Block::paragraph(&(words.quiz.rule)(round), BODY.sized(9.5), pages.width())));
    pages.gap();
}

/// The figure that the counts of answers do not show, and its label.
fn third_figure(round: &Round, words: &Words) -> (&'static str, fn(&Tile) -> u32) {
    match round.settings.format {
        Format::Swedish10 => (words.quiz.penalty, |tile| tile.penalty),
        _ => (words.quiz.points, |tile| tile.points),
    }
}
