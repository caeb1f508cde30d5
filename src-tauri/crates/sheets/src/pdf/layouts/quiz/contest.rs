//! A whole contest: its champion, and then each round's ranking.

use gyoji_words::Words;
use gyoji_words::messages::{common, quiz_sheets};

use super::ranking;
use crate::ContestSheet;
use crate::pdf::block::Block;
use crate::pdf::layouts::parts::{Labelled, labelled_row};
use crate::pdf::pages::Pages;
use crate::pdf::theme::{FIGURE, GAP, GOLD, INK_RULE, SUBHEAD};

/// Enough for a round's name, its figures, its rule and its first few players.
const START_OF_ROUND: f32 = 220.0;

pub(in crate::pdf) fn lay_out(pages: &mut Pages, ContestSheet { rounds, champion }: &ContestSheet, words: &Words) {
    let count =
        Labelled { label: words.say(quiz_sheets::ROUNDS), value: words.number(rounds.len() as u32), style: FIGURE };
    let champion = champion.iter().map(|name| Labelled {
        label: words.say(common::CHAMPION),
        value: name.clone(),
        style: FIGURE.coloured(GOLD),
    });
    pages.push(labelled_row(pages, &Vec::from_iter(champion.chain([count]))));
    for (name, round) in rounds {
        pages.gap();
        pages.make_space(START_OF_ROUND);
        pages.push(Block::stack([
            Block::paragraph(name, SUBHEAD.sized(16.0), pages.width()),
            Block::rule(pages.width(), INK_RULE),
            Block::space(GAP),
        ]));
        ranking::lay_out(pages, round, words);
    }
}
