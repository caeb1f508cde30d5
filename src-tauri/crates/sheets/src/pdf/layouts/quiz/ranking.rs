//! A round's players, best first.

use gyoji_rules::quiz::{PlayerState, Tile};
use gyoji_words::messages::{contest, quiz, quiz_sheets, sheets, sng};
use gyoji_words::{Label, Words};

use super::common::{push_opening, third_figure};
use super::{teams, tiers};
use crate::pdf::layouts::parts::{DETAIL, affiliation_column, push_empty_list};
use crate::pdf::pages::Pages;
use crate::pdf::table::{Column, DASH, Table, Width};
use crate::pdf::text::Style;
use crate::pdf::theme::{BODY, GOLD, GREY, LABEL, WINNER};
use crate::{Ranking, Round};

const ROW_HEIGHT: f32 = 19.0;
const QUALIFIED: Style = BODY.bold().coloured(GOLD);

pub(in crate::pdf) fn lay_out(pages: &mut Pages, Ranking { round, tiers }: &Ranking, words: &Words) {
    push_opening(pages, round, words);
    if round.standings.is_empty() {
        push_empty_list(pages, &words.say(sheets::NO_ENTRIES));
    } else if round.settings.is_paper() {
        let columns = [(quiz::SCORE, 54.0), (quiz::TIE_BREAK, 100.0)];
        list::<2, 7>(pages, round, words, columns, |tile| {
            let score = tile.mark.map_or(DASH.to_owned(), |mark| words.number(mark.score));
            let given = tile.mark.iter().flat_map(|mark| mark.tie_breaks()).take(round.settings.tie_breaks().count());
            let mut given: Vec<_> = given.map(|value| value.map(|value| words.figures.exact(value))).collect();
            while given.pop_if(|value| value.is_none()).is_some() {}
            let tie_break = Vec::from_iter(given.iter().map(|value| value.as_deref().unwrap_or("–"))).join(" / ");
            [(score, BODY.bold()), (tie_break, BODY)]
        });
    } else {
        teams::lay_out(pages, round, words);
        let (label, figure) = third_figure(round);
        let columns = [(quiz_sheets::RESULT, 40.0), (quiz::CORRECT, 30.0), (quiz::WRONG, 28.0), (label, 41.0)];
        list::<4, 9>(pages, round, words, columns, |tile| {
            let result = match tile.state {
                PlayerState::Win => QUALIFIED,
                PlayerState::Playing => BODY.bold(),
                PlayerState::Lose => BODY.coloured(GREY),
            };
            let [correct, wrong, third] =
                [tile.correct.into(), tile.misses.into(), figure(tile)].map(|it| (words.number(it), BODY));
            [(tile.main_line.clone(), result), correct, wrong, third]
        });
        tiers::lay_out(pages, tiers, words);
    }
}

/// Draws the ranking: the five columns that every format has, then the format's `OWN`. `ALL` is their sum.
fn list<const OWN: usize, const ALL: usize>(
    pages: &mut Pages,
    round: &Round,
    words: &Words,
    own: [(Label, f32); OWN],
    figures: impl Fn(&Tile) -> [(String, Style); OWN],
) {
    const { assert!(ALL == OWN + 5) };
    let places_differ = round.standings.iter().any(|tile| tile.place_or_rank() != tile.rank);
    let shared = [
        Column::right(words.say(sng::RANK), Width::Points(28.0)),
        Column::left(words.say(sheets::NAME), Width::Share(3.0)),
        affiliation_column(round.standings.iter().map(|tile| &tile.affiliation), words),
        Column::right(words.say(quiz::PLACE), Width::Points(40.0)).shown_if(places_differ),
        Column::left(words.say(contest::QUALIFIED), Width::Points(36.0)),
    ];
    let own = own.map(|(label, width)| Column::right(words.say(label), Width::Points(width)));
    let table = Table::<ALL>::new(joined(shared, own), pages.width(), ROW_HEIGHT);
    let yes = words.say(quiz_sheets::YES);
    let rows = round.standings.iter().map(|tile| {
        let (rank_style, name_style) = match (tile.qualifies, tile.place_or_rank()) {
            (true, 1) => (WINNER.coloured(GOLD), WINNER),
            (true, _) => (BODY.bold(), BODY.bold()),
            (false, _) => (BODY, BODY),
        };
        let (rank, place, figures) = (words.number(tile.rank), words.ordinal(tile.place_or_rank()), figures(tile));
        let shared = [
            (rank.as_str(), if places_differ { BODY } else { rank_style }),
            (&tile.person.name, name_style),
            (&tile.affiliation, DETAIL),
            (&place, rank_style),
            (if tile.qualifies { &yes } else { "" }, QUALIFIED),
        ];
        table.row(joined(shared, figures.each_ref().map(|(text, style)| (text.as_str(), *style))))
    });
    pages.list(&table.header(LABEL), rows.collect(), 1);
}

fn joined<T: Clone, const OWN: usize, const ALL: usize>(shared: [T; 5], own: [T; OWN]) -> [T; ALL] {
    std::array::from_fn(|index| {
        index.checked_sub(shared.len()).map_or_else(|| &shared[index], |index| &own[index]).clone()
    })
}
