//! A round's players, best first.

use gyoji_rules::quiz::{Format, PlayerState, Tile};

use super::{push_opening, third_figure, tiers};
use crate::figures::grouped;
use crate::pdf::pages::Pages;
use crate::pdf::sheets::parts::{DETAIL, affiliation_column, nothing_to_list};
use crate::pdf::table::{Column, DASH, Table, Width};
use crate::pdf::text::Style;
use crate::pdf::theme::{BODY, GOLD, GREY, LABEL, WINNER};
use crate::quiz::tie_break_text;
use crate::words::Words;
use crate::{Ranking, Round};

const ROW_HEIGHT: f32 = 19.0;
const QUALIFIED: Style = BODY.bold().coloured(GOLD);

pub(in crate::pdf) fn lay_out(pages: &mut Pages, Ranking { round, tiers }: &Ranking, words: &Words) {
    push_opening(pages, round, words);
    if round.standings.is_empty() {
        pages.push(nothing_to_list(words.no_results, pages.width()));
    } else if round.settings.format == Format::Paper {
        let columns = [(words.quiz.score, 54.0), (words.quiz.tie_break, 100.0)];
        list::<2, 7>(pages, round, words, columns, |tile| {
            let score = tile.mark.map_or(DASH.to_owned(), |mark| grouped(mark.score));
            let tie_break = tile.mark.and_then(|mark| mark.tie_break).map(tie_break_text).unwrap_or_default();
            [(score, BODY.bold()), (tie_break, BODY)]
        });
    } else {
        let (label, figure) = third_figure(round, words);
        let columns = [(words.quiz.result, 40.0), (words.quiz.correct, 30.0), (words.quiz.wrong, 28.0), (label, 41.0)];
        list::<4, 9>(pages, round, words, columns, |tile| {
            let result = match tile.state {
                PlayerState::Win => QUALIFIED,
                PlayerState::Playing => BODY.bold(),
                PlayerState::Lose => BODY.coloured(GREY),
            };
            let [correct, wrong, third] = [tile.correct, tile.misses, figure(tile)].map(|it| (grouped(it), BODY));
            [(tile.main_line.clone(), result), correct, wrong, third]
        });
        tiers::lay_out(pages, tiers, words);
    }
}

/// `OWN` columns follow the five that every ranking has, which makes `ALL`.
fn list<const OWN: usize, const ALL: usize>(
    pages: &mut Pages,
    round: &Round,
    words: &Words,
    own: [(&'static str, f32); OWN],
    figures: impl Fn(&Tile) -> [(String, Style); OWN],
) {
    const { assert!(ALL == OWN + 5) };
    let places_differ = round.standings.iter().any(|tile| tile.place_or_rank() != tile.rank);
    let shared = [
        Column::right(words.rank, Width::Points(28.0)),
        Column::left(words.name, Width::Share(3.0)),
        affiliation_column(round.standings.iter().map(|tile| &tile.affiliation), words),
        Column::right(words.quiz.place, Width::Points(40.0)).shown_if(places_differ),
        Column::left(words.quiz.qualified, Width::Points(36.0)),
    ];
    let own = own.map(|(label, width)| Column::right(label, Width::Points(width)));
    let table = Table::<ALL>::new(joined(shared, own), pages.width(), ROW_HEIGHT);
    let rows = round.standings.iter().map(|tile| {
        let (rank_style, name_style) = match (tile.qualifies, tile.place_or_rank()) {
            (true, 1) => (WINNER.coloured(GOLD), WINNER),
            (true, _) => (BODY.bold(), BODY.bold()),
            (false, _) => (BODY, BODY),
        };
        let (rank, place, figures) = (tile.rank.to_string(), (words.ordinal)(tile.place_or_rank()), figures(tile));
        let shared = [
            (rank.as_str(), if places_differ { BODY } else { rank_style }),
            (&tile.person.name, name_style),
            (&tile.affiliation, DETAIL),
            (&place, rank_style),
            (if tile.qualifies { words.quiz.yes } else { "" }, QUALIFIED),
        ];
        table.row(joined(shared, figures.each_ref().map(|(text, style)| (text.as_str(), *style))))
    });
    pages.list(&table.header(LABEL), rows.collect(), 1);
}

fn joined<T: Copy, const OWN: usize, const ALL: usize>(shared: [T; 5], own: [T; OWN]) -> [T; ALL] {
    std::array::from_fn(|index| index.checked_sub(shared.len()).map_or_else(|| shared[index], |index| own[index]))
}
