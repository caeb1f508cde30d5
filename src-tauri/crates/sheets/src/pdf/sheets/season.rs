//! A season's standings, with the rule and the games that they follow from.

use gyoji_rules::season::{Points, PointsFormula, PointsRule, SeasonScore};

use super::parts::{DETAIL, nothing_to_list, section};
use crate::figures::{decimal, grouped};
use crate::pdf::block::Block;
use crate::pdf::pages::Pages;
use crate::pdf::table::{Column, DASH, Table, Width};
use crate::pdf::theme::{BODY, GAP, GOLD, GREY, LABEL, WINNER};
use crate::words::Words;
use crate::{SeasonSheet, SeasonSheetGame, SeasonSheetRow};

const ROW_HEIGHT: f32 = 19.0;
/// A longer table of points is cut short in the rule's sentence.
const MOST_PLACES_STATED: usize = 100;

pub(super) fn lay_out(pages: &mut Pages, season: &SeasonSheet, words: &Words) {
    pages.push(Block::text(rule(&season.rule, words).trim_end(), DETAIL, pages.width()).then(Block::space(GAP)));
    if season.games.is_empty() {
        return pages.push(nothing_to_list(words.season.no_games, pages.width()));
    }
    standings(pages, season, words);
    games(pages, &season.games, words);
}

fn standings(pages: &mut Pages, season: &SeasonSheet, words: &Words) {
    let has_history = season.games.len() > 1;
    let figure = if season.has_fractions { with_decimals } else { points };
    let columns = [
        Column::right(words.rank, Width::Points(36.0)),
        Column::left(words.season.movement, Width::Points(36.0)).shown_if(has_history),
        Column::left(words.name, Width::Share(1.0)),
        Column::right(words.games, Width::Points(40.0)),
        Column::right(words.wins, Width::Points(40.0)),
        Column::right(words.season.latest, Width::Points(56.0)).shown_if(has_history),
        Column::right(words.season.points, Width::Points(76.0)),
    ];
    let table = Table::new(columns, pages.width(), ROW_HEIGHT);
    let rows = season.rows.iter().map(|SeasonSheetRow { name, standing, latest }| {
        let (rank_style, style) = match standing.rank {
            1 => (WINNER.coloured(GOLD), WINNER),
            2 | 3 => (BODY.bold(), BODY.bold()),
            _ => (BODY, BODY),
        };
        table.row([
            (&grouped(standing.rank), rank_style),
            (&movement(standing.movement, words), DETAIL),
            (name, style),
            (&grouped(standing.games), BODY.coloured(GREY)),
            (&grouped(standing.wins), BODY.coloured(GREY)),
            (&latest.map_or_else(|| DASH.to_owned(), |latest| score(latest, figure)), BODY.coloured(GREY)),
            (&figure(standing.points), rank_style.bold()),
        ])
    });
    pages.list(&table.header(LABEL), rows.collect(), 1);
}

fn games(pages: &mut Pages, games: &[SeasonSheetGame], words: &Words) {
    let columns = [
        Column::right("", Width::Points(36.0)),
        Column::left(words.game, Width::Share(1.0)),
        Column::left(words.season.date, Width::Points(170.0)),
        Column::right(words.season.players, Width::Points(40.0)),
    ];
    let table = Table::new(columns, pages.width(), ROW_HEIGHT);
    let rows = (1_u32..).zip(games).map(|(number, game)| {
        table.row([
            (&grouped(number), BODY.coloured(GREY)),
            (&game.name, BODY),
            (&(words.played_at)(game.played_at), DETAIL),
            (&grouped(game.players), BODY),
        ])
    });
    section(pages, words.season.counted_games, &table.header(LABEL), rows.collect(), 1);
}

fn rule(rule: &PointsRule, Words { season: words, .. }: &Words) -> String {
    let by_place = match rule.formula {
        PointsFormula::Table => (words.by_table)(&listed(&rule.table)),
        PointsFormula::Linear => (words.by_formula)("N − P + 1"),
        PointsFormula::Percent => (words.by_formula)("100 × (N − P + 1) ÷ N"),
        PointsFormula::SquareRoot => (words.by_formula)("10 × √(N ÷ P)"),
        PointsFormula::Logarithm => (words.by_formula)("10 + 10 × log₂(N ÷ P)"),
    };
    let taking_part = (rule.taking_part > Points(0)).then(|| (words.taking_part)(&points(rule.taking_part)));
    [Some(by_place), taking_part, rule.best.map(words.best)].into_iter().flatten().collect()
}

fn listed(table: &[Points]) -> String {
    let mut places: Vec<String> = table.iter().take(MOST_PLACES_STATED).copied().map(points).collect();
    places.extend((table.len() > MOST_PLACES_STATED).then(|| "…".to_owned()));
    if places.is_empty() { points(Points(0)) } else { places.join(" / ") }
}

fn movement(movement: Option<i32>, words: &Words) -> String {
    match movement {
        None => words.season.newcomer.to_owned(),
        Some(0) => DASH.to_owned(),
        Some(ranks) => format!("{}{}", if ranks > 0 { '▲' } else { '▼' }, grouped(ranks.unsigned_abs())),
    }
}

fn score(score: SeasonScore, figure: fn(Points) -> String) -> String {
    if score.dropped { format!("({})", figure(score.points)) } else { figure(score.points) }
}

fn with_decimals(Points(hundredths): Points) -> String {
    format!("{}.{:02}", grouped(hundredths / 100), hundredths % 100)
}

fn points(Points(hundredths): Points) -> String {
    decimal(hundredths, 2)
}
