//! A game's results in a few words, for a chat or a picture.

use gyoji_rules::Money;
use gyoji_rules::quiz::Tile;
use gyoji_words::messages::{common, contest, desk, quiz, quiz_sheets, sheets, sng};
use gyoji_words::{Reader, Words};
use serde::Serialize;
use specta::Type;

use crate::{GameStatus, Heading, ResultRow, Results, Round, wording};

const MAX_ROWS: usize = 100;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct ResultsSummary {
    pub title: String,
    pub date: String,
    pub figures: Vec<SummaryFigure>,
    /// Why the results are not final, or that the draw used a fixed seed.
    pub notices: Vec<String>,
    /// At most the first hundred.
    pub rows: Vec<SummaryRow>,
    pub total_rows: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct SummaryFigure {
    pub label: String,
    pub value: String,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct SummaryRow {
    pub place: String,
    pub is_winner: bool,
    pub name: String,
    pub affiliation: String,
    /// A score, a change of rating or a remark.
    pub detail: String,
    /// A prize, or a place in the next round.
    pub won: String,
}

impl ResultsSummary {
    /// Where the prizes are not cash, it has no money at all.
    pub fn of_poker(heading: &Heading, results: &Results, reader: impl Into<Reader>) -> Self {
        let words = &Words::new(reader);
        let prizes = results.rows.iter().filter_map(|row| row.prize);
        let money = words.figures.money_format(heading.currency, prizes.chain([results.prize_pool]));
        let shows_pool = !results.extras.has_awards && results.prize_pool > Money::ZERO;
        let drawn = results.sit_and_go.as_ref().and_then(|game| game.multiplier);
        let figures = [
            Some(figure(words.say(sheets::ENTRIES), words.number(results.entries))),
            drawn.map(|drawn| figure(words.say(sng::MULTIPLIER), words.figures.multiplier(drawn))),
            shows_pool.then(|| figure(words.say(desk::PRIZE_POOL), money.amount(results.prize_pool))),
        ];
        let row = |row: &ResultRow| SummaryRow {
            place: wording::place(words, row, results.status).unwrap_or_default(),
            is_winner: row.place == Some(1) && results.status == GameStatus::Finished,
            name: row.name.clone(),
            affiliation: row.affiliation.clone(),
            detail: match row.rating.and_then(|rating| rating.change) {
                Some(change) => words.say(sheets::RatingChangedBy { change: &words.figures.signed(change) }),
                None => wording::remark(words, row).unwrap_or_default(),
            },
            won: wording::prize(words, row, money)
                .filter(|_| !results.extras.has_awards || row.extras.award.is_some())
                .unwrap_or_default(),
        };
        Self {
            figures: figures.into_iter().flatten().collect(),
            notices: wording::results_notices(words, results),
            ..Self::listing(heading, &results.rows, row, words)
        }
    }

    pub fn of_quiz(heading: &Heading, round: &Round, reader: impl Into<Reader>) -> Self {
        let (words, is_paper) = (&Words::new(reader), round.settings.is_paper());
        let figures = [
            Some(figure(words.say(quiz_sheets::PLAYERS), words.number(round.standings.len() as u64))),
            (!is_paper).then(|| figure(words.say(quiz_sheets::QUESTIONS), words.number(round.questions))),
        ];
        let row = |tile: &Tile| SummaryRow {
            place: words.ordinal(tile.place_or_rank()),
            is_winner: tile.place == Some(1) && tile.qualifies,
            name: tile.person.name.clone(),
            affiliation: round.team_of(tile).map_or(&tile.affiliation, |team| &team.name).clone(),
            detail: score_in_brief(round, tile, words),
            won: if tile.qualifies { words.say(contest::QUALIFIED) } else { String::new() },
        };
        Self {
            title: words.phrases(round.contest.iter().chain(&heading.name).map(String::as_str)),
            figures: figures.into_iter().flatten().collect(),
            notices: wording::round_notice(words, round).into_iter().collect(),
            ..Self::listing(heading, &round.by_place(), row, words)
        }
    }

    fn listing<Row>(heading: &Heading, rows: &[Row], row: impl Fn(&Row) -> SummaryRow, words: &Words) -> Self {
        Self {
            title: heading.name.clone().unwrap_or_default(),
            date: words.long_date_and_time(heading.played_at),
            figures: Vec::new(),
            notices: Vec::new(),
            rows: rows.iter().take(MAX_ROWS).map(row).collect(),
            total_rows: rows.len() as u32,
        }
    }
}

fn figure(label: String, value: String) -> SummaryFigure {
    SummaryFigure { label, value }
}

/// The points are left out where they are only a count of the correct answers.
fn score_in_brief(round: &Round, tile: &Tile, words: &Words) -> String {
    let answers = words.say(quiz_sheets::Answers { correct: tile.correct.into(), wrong: tile.misses.into() });
    match round.settings.format {
        None => tile.mark.map(|mark| words.say(common::PaperPoints { points: mark.score.into() })).unwrap_or_default(),
        _ if round.standings.iter().all(|it| i64::from(it.points) == i64::from(it.correct)) => answers,
        _ => words.phrases([words.say(quiz::Points { points: tile.points.into() }), answers]),
    }
}
