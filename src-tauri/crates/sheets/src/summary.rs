//! A game's results in a few words, for a chat or a picture.

use gyoji_rules::Money;
use gyoji_rules::quiz::{Format, Tile};
use serde::Serialize;
use specta::Type;

use crate::figures::{MoneyFormat, grouped, multiplier, signed};
use crate::words::Words;
use crate::{Heading, Language, Progress, ResultRow, Results, Round};

const MAX_ROWS: usize = 100;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct ResultsSummary {
    pub title: String,
    pub date: String,
    pub figures: Vec<SummaryFigure>,
    /// Why the results are not final, or not to be trusted.
    pub notices: Vec<String>,
    /// The first hundred.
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
    pub fn of_poker(heading: &Heading, results: &Results, language: Language) -> Self {
        let words = language.words();
        let prizes = results.rows.iter().filter_map(|row| row.prize);
        let money = MoneyFormat::covering(heading.currency, prizes.chain([results.prize_pool]));
        let shows_pool = !results.floor.has_awards && results.prize_pool > Money::ZERO;
        let drawn = results.sit_and_go.as_ref().and_then(|game| game.multiplier);
        let figures = [
            Some(figure(words.entries, grouped(results.entries))),
            drawn.map(|drawn| figure(words.multiplier, multiplier(drawn))),
            shows_pool.then(|| figure(words.prize_pool, money.printed(results.prize_pool))),
        ];
        let row = |row: &ResultRow| {
            let change = row.rating.and_then(|rating| rating.change);
            SummaryRow {
                place: row.place_in_words(results.progress, words).unwrap_or_default(),
                is_winner: row.place == Some(1) && results.progress == Progress::Finished,
                name: row.name.clone(),
                affiliation: row.affiliation.clone(),
                detail: match change {
                    Some(change) => format!("{} {}", words.rating, signed(change, grouped(change))),
                    None => words.floor.remark(row.floor.remark).to_owned(),
                },
                won: (row.prize_in_words(money, words))
                    .filter(|_| !results.floor.has_awards || row.floor.award.is_some())
                    .unwrap_or_default(),
            }
        };
        Self {
            figures: figures.into_iter().flatten().collect(),
            notices: results.notices(words).map(str::to_owned).collect(),
            ..Self::listing(heading, &results.rows, row, words)
        }
    }

    pub fn of_quiz(heading: &Heading, round: &Round, language: Language) -> Self {
        let (words, is_paper) = (language.words(), round.settings.format == Format::Paper);
        let figures = [
            Some(figure(words.quiz.players, grouped(round.standings.len() as u64))),
            (!is_paper).then(|| figure(words.quiz.questions, grouped(round.questions))),
        ];
        let row = |tile: &Tile| SummaryRow {
            place: (words.ordinal)(tile.place_or_rank()),
            is_winner: tile.place == Some(1) && tile.qualifies,
            name: tile.person.name.clone(),
            affiliation: tile.affiliation.clone(),
            detail: round.score_in_brief(tile),
            won: if tile.qualifies { words.quiz.qualified.to_owned() } else { String::new() },
        };
        let listing = Self::listing(heading, &round.by_place(), row, words);
        Self {
            title: round.contest.iter().chain(&heading.tournament).cloned().collect::<Vec<_>>().join(" · "),
            figures: figures.into_iter().flatten().collect(),
            notices: round.notice(words).map(str::to_owned).into_iter().collect(),
            ..listing
        }
    }

    fn listing<Row>(heading: &Heading, rows: &[Row], row: impl Fn(&Row) -> SummaryRow, words: &Words) -> Self {
        Self {
            title: heading.tournament.clone().unwrap_or_default(),
            date: (words.played_at)(heading.played_at),
            figures: Vec::new(),
            notices: Vec::new(),
            rows: rows.iter().take(MAX_ROWS).map(row).collect(),
            total_rows: rows.len() as u32,
        }
    }
}

fn figure(label: &str, value: String) -> SummaryFigure {
    SummaryFigure { label: label.to_owned(), value }
}
