//! What a round's ranking and its score sheet have in common.

use gyoji_rules::quiz::Tile;
use gyoji_words::messages::{quiz, quiz_sheets};
use gyoji_words::{Label, Words};

use super::rule::rule;
use crate::pdf::block::Block;
use crate::pdf::layouts::parts::{Labelled, labelled_row, notice};
use crate::pdf::pages::Pages;
use crate::pdf::theme::{BODY, FIGURE, GAP, SUBHEAD};
use crate::{Round, wording};

/// The top of the sheet: the contest, any notice, the round's figures and its rule.
pub(super) fn push_opening(pages: &mut Pages, round: &Round, words: &Words) {
    if let Some(contest) = &round.contest {
        pages.push(Block::text(contest, SUBHEAD, pages.width()).then(Block::space(GAP)));
    }
    if let Some(text) = wording::round_notice(words, round) {
        pages.push(notice(&text, pages.width()));
    }
    let figure = |label, number: u32| Labelled { label, value: words.number(number), style: FIGURE };
    let summary = [
        Some(figure(words.say(quiz_sheets::PLAYERS), round.standings.len() as u32)),
        (!round.settings.is_paper()).then(|| figure(words.say(quiz_sheets::QUESTIONS), round.questions)),
        round.settings.qualifiers.map(|places| figure(words.say(quiz_sheets::QUALIFIERS), places)),
    ];
    pages.push(labelled_row(pages, &summary.into_iter().flatten().collect::<Vec<_>>()));
    pages.push(Block::space(GAP).then(Block::paragraph(&rule(round, words), BODY.sized(9.5), pages.width())));
    pages.gap();
}

/// The column that follows the correct and the wrong answers: its label, and how to get its figure.
pub(super) fn third_figure(round: &Round) -> (Label, fn(&Tile) -> i64) {
    if round.has_taken_sets() {
        (quiz::SETS, |tile| tile.sets_won.into())
    } else if round.settings.base_rule().is_some_and(|rule| rule.has_tiers()) {
        (quiz_sheets::PENALTY, |tile| tile.penalty.into())
    } else {
        (quiz_sheets::POINTS, |tile| tile.points.into())
    }
}
