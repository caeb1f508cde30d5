//! A season's standings, with the rule and the games that they follow from.

use gyoji_rules::season::{NoValue, Points, PointsFormula, PointsRule, SeasonScore, Weight};
use gyoji_words::messages::{league, seasons, sheets, sng};
use gyoji_words::{Label, Words};

use super::parts::{DETAIL, count_or_blank, notice, push_empty_list, section};
use crate::pdf::block::Block;
use crate::pdf::pages::Pages;
use crate::pdf::table::{Column, DASH, Table, Width};
use crate::pdf::theme::{BODY, GAP, GOLD, GREY, LABEL, WINNER};
use crate::{SeasonSheet, SeasonSheetAdjustment, SeasonSheetGame, SeasonSheetRow, wording};

const ROW_HEIGHT: f32 = 19.0;
/// A longer table of points is cut short in the rule's sentence.
const MOST_PLACES_STATED: usize = 100;

pub(super) fn lay_out(pages: &mut Pages, season: &SeasonSheet, words: &Words) {
    pages.push(Block::paragraph(&rule(&season.rule, words), DETAIL, pages.width()).then(Block::space(GAP)));
    if season.rows.is_empty() {
        return push_empty_list(pages, &words.say(sheets::NO_SEASON_GAMES));
    }
    for (game, why) in season.games.iter().filter_map(|game| Some((game, game.unscored?))) {
        let why = words.say(match why {
            NoValue::DividesByZero => league::NO_VALUE_DIVIDES_BY_ZERO,
            NoValue::Undefined => league::NO_VALUE_UNDEFINED,
            NoValue::TooLarge => league::NO_VALUE_TOO_LARGE,
        });
        pages.push(notice(&words.say(league::Unscored { name: &game.name, why: &why }), pages.width()));
    }
    standings(pages, season, words);
    if !season.adjustments.is_empty() {
        adjustments(pages, &season.adjustments, words);
    }
    if !season.games.is_empty() {
        games(pages, &season.games, words);
    }
}

fn standings(pages: &mut Pages, season: &SeasonSheet, words: &Words) {
    let has_history = season.games.len() > 1;
    let figure = |Points(hundredths)| {
        if season.has_fractions { words.figures.fixed(hundredths, 2) } else { words.figures.decimal(hundredths, 2) }
    };
    let extras =
        |row: &SeasonSheetRow| [count_or_blank(row.standing.knockouts, words), wording::amounts(words, &row.winnings)];
    let extras: Vec<_> = season.rows.iter().map(extras).collect();
    let fitted =
        |label, index: usize| Column::fitted(words.say(label), extras.iter().map(|row| &row[index]), BODY, 90.0);
    let columns = [
        Column::right(words.say(sng::RANK), Width::Points(36.0)),
        Column::left(words.say(seasons::MOVEMENT), Width::Points(36.0)).shown_if(has_history),
        Column::left(words.say(sheets::NAME), Width::Share(1.0)),
        Column::right(words.say(sng::GAMES), Width::Points(40.0)),
        Column::right(words.say(sheets::WINS), Width::Points(40.0)),
        fitted(league::KNOCKOUTS_SHORT, 0),
        fitted(league::WINNINGS, 1),
        Column::right(words.say(sheets::LAST_GAME), Width::Points(56.0)).shown_if(has_history),
        Column::right(words.say(seasons::POINTS), Width::Points(76.0)),
    ];
    let table = Table::new(columns, pages.width(), ROW_HEIGHT);
    let rows = season.rows.iter().zip(&extras).map(
        |(SeasonSheetRow { name, standing, latest, .. }, [knockouts, winnings])| {
            let (rank_style, style) = match standing.rank {
                1 => (WINNER.coloured(GOLD), WINNER),
                2 | 3 => (BODY.bold(), BODY.bold()),
                _ => (BODY, BODY),
            };
            table.row([
                (&words.number(standing.rank), rank_style),
                (&movement(standing.movement, words), DETAIL),
                (name, style),
                (&words.number(standing.games), BODY.coloured(GREY)),
                (&words.number(standing.wins), BODY.coloured(GREY)),
                (knockouts, BODY.coloured(GREY)),
                (winnings, BODY.coloured(GREY)),
                (&latest.map_or_else(|| DASH.to_owned(), |latest| score(latest, figure)), BODY.coloured(GREY)),
                (&figure(standing.points), rank_style.bold()),
            ])
        },
    );
    pages.list(&table.header(LABEL), rows.collect(), 1);
}

fn adjustments(pages: &mut Pages, adjustments: &[SeasonSheetAdjustment], words: &Words) {
    let columns = [
        Column::left(words.say(sheets::NAME), Width::Share(1.0)),
        Column::left(words.say(league::REASON), Width::Share(2.0)),
        Column::right(words.say(seasons::POINTS), Width::Points(76.0)),
    ];
    let table = Table::new(columns, pages.width(), ROW_HEIGHT);
    let rows = adjustments.iter().map(|it| {
        let signed = format!("{}{}", if it.points > Points(0) { "+" } else { "" }, points(it.points, words));
        table.row([(&it.name, BODY), (&it.reason, DETAIL), (&signed, BODY)])
    });
    section(pages, &words.say(league::ADJUSTMENTS), &table.header(LABEL), rows.collect(), 1);
}

fn games(pages: &mut Pages, games: &[SeasonSheetGame], words: &Words) {
    let columns = [
        Column::right("", Width::Points(36.0)),
        Column::left(words.say(sng::GAME), Width::Share(1.0)),
        Column::left(words.say(seasons::DATE), Width::Points(170.0)),
        Column::right(words.say(seasons::PLAYERS), Width::Points(40.0)),
        Column::right(words.say(league::WEIGHT), Width::Points(40.0))
            .shown_if(games.iter().any(|it| it.weight != Weight::ONE)),
    ];
    let table = Table::new(columns, pages.width(), ROW_HEIGHT);
    let rows = (1_u32..).zip(games).map(|(number, game)| {
        table.row([
            (&words.number(number), BODY.coloured(GREY)),
            (&game.name, BODY),
            (&words.long_date_and_time(game.played_at), DETAIL),
            (&words.number(game.players), BODY),
            (&words.figures.multiplier(game.weight.0), BODY),
        ])
    });
    section(pages, &words.say(sheets::COUNTED_GAMES), &table.header(LABEL), rows.collect(), 1);
}

fn rule(rule: &PointsRule, words: &Words) -> String {
    let by_formula = |formula: Label| words.say(sheets::PointsByFormula { formula: &words.say(formula) });
    let by_place = match rule.formula {
        PointsFormula::Table => words.say(sheets::PointsByTable { points: &listed(&rule.table, words) }),
        PointsFormula::Custom => words.say(league::PointsByOwnFormula {
            formula: &rule.expression.split_whitespace().collect::<Vec<_>>().join(" "),
        }),
        PointsFormula::Linear => by_formula(sheets::FORMULA_LINEAR),
        PointsFormula::Percent => by_formula(sheets::FORMULA_PERCENT),
        PointsFormula::SquareRoot => by_formula(sheets::FORMULA_SQUARE_ROOT),
        PointsFormula::Logarithm => by_formula(sheets::FORMULA_LOGARITHM),
    };
    let taking_part = (rule.taking_part > Points(0))
        .then(|| words.say(sheets::TakingPart { points: &points(rule.taking_part, words) }));
    let best = rule.best.map(|count| words.say(sheets::BestGames { count: count.into() }));
    words.sentences([Some(by_place), taking_part, best].into_iter().flatten())
}

fn listed(table: &[Points], words: &Words) -> String {
    let mut places: Vec<String> = table.iter().take(MOST_PLACES_STATED).map(|&it| points(it, words)).collect();
    places.extend((table.len() > MOST_PLACES_STATED).then(|| "…".to_owned()));
    if places.is_empty() { points(Points(0), words) } else { words.join(places, sheets::BETWEEN_POINTS) }
}

fn movement(movement: Option<i32>, words: &Words) -> String {
    match movement {
        None => words.say(seasons::NEWCOMER),
        Some(0) => DASH.to_owned(),
        Some(ranks) => format!("{}{}", if ranks > 0 { '▲' } else { '▼' }, words.number(ranks.unsigned_abs())),
    }
}

fn score(score: SeasonScore, figure: impl Fn(Points) -> String) -> String {
    if score.dropped { format!("({})", figure(score.points)) } else { figure(score.points) }
}

fn points(Points(hundredths): Points, words: &Words) -> String {
    words.figures.decimal(hundredths, 2)
}
