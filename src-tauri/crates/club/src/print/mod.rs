//! Putting a game on paper or into a spreadsheet.

mod evening;
mod floor;
mod game;
mod quiz;
mod season;

use std::fs;
use std::path::Path;

use gyoji_rules::{Currency, Names, Refusal};
use gyoji_sheets::{Heading, Language, LeaderboardRow, Paper, Sheet};
use gyoji_store::GameId;
use serde::Deserialize;
use specta::Type;

use crate::time::local;
use crate::{Club, GameState, Problem, Result};

const FILE_NAME_CHARS: usize = 40;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum SheetKind {
    Results,
    SeatingByName,
    SeatingByTable,
    Structure,
    /// For the house: the proof that a tournament's money balances.
    Cash,
    /// Every Sit & Go of this one's evening, netted.
    Evening,
    /// A quiz's answers, question by player.
    ScoreSheet,
}

/// All that a sheet needs, so that it can be laid out while the club goes on.
pub struct Printout {
    heading: Heading,
    sheet: Sheet,
}

impl Club {
    pub fn printout(&mut self, id: GameId, kind: SheetKind) -> Result<Printout> {
        self.load(id)?;
        let look = self.look_at_open(id)?;
        let (started_at, currency) = match look.state {
            GameState::Poker(poker) => {
                let listing = poker.listing(look.now);
                (listing.starts_at, listing.currency)
            }
            GameState::Quiz(quiz) => (quiz.started_at(), Currency::Points),
        };
        let played_at = started_at.unwrap_or(look.row.created_at);
        let mut heading = Heading {
            tournament: Some(look.row.name.clone()),
            played_at: local(played_at).naive_local(),
            printed_at: local(look.now - look.game.ahead).fixed_offset(),
            currency,
        };
        if let GameState::Quiz(quiz) = look.state {
            return Ok(Printout { heading, sheet: self.quiz_sheet(&look, quiz, kind)? });
        }
        let sheet = match kind {
            SheetKind::Results => Sheet::Results(look.results(&self.ladder)?),
            SheetKind::SeatingByName => Sheet::SeatingByName(look.seating()?),
            SheetKind::SeatingByTable => {
                let mut seating = look.seating()?;
                seating.seats.sort_by_key(|row| (row.table, row.seat));
                Sheet::SeatingByTable(seating)
            }
            SheetKind::Structure => look.structure()?,
            SheetKind::Cash => Sheet::Cash(look.cash()?),
            SheetKind::Evening => {
                look.poker()?.sng()?;
                let (evening, began_at) = self.evening(played_at, currency);
                heading.tournament = None;
                heading.played_at = local(began_at.unwrap_or(played_at)).naive_local();
                Sheet::Evening(evening)
            }
            SheetKind::ScoreSheet => return Err(Refusal::NotInThisGame.into()),
        };
        Ok(Printout { heading, sheet })
    }

    pub fn leaderboard_printout(&self) -> Result<Printout> {
        let now = local(self.now());
        let heading = Heading {
            tournament: None,
            played_at: now.naive_local(),
            printed_at: now.fixed_offset(),
            currency: Currency::Points,
        };
        let rows = self.ladder.ranks().into_iter().map(|rank| LeaderboardRow {
            rank: rank.rank,
            name: self.roster.person(rank.player).name,
            rating: rank.shown,
            games: rank.games,
            wins: rank.wins,
        });
        Ok(Printout { heading, sheet: Sheet::Leaderboard(rows.collect()) })
    }

    pub fn export_results(&mut self, id: GameId, language: Language, path: &Path) -> Result<()> {
        self.load(id)?;
        let look = self.look_at_open(id)?;
        let bytes = match look.state {
            GameState::Poker(poker) => {
                gyoji_sheets::results_csv(&look.results(&self.ladder)?, poker.listing(look.now).currency, language)
            }
            GameState::Quiz(quiz) => gyoji_sheets::ranking_csv(&self.ranked_round(&look, quiz), language),
        };
        write(path, &bytes)
    }
}

impl Printout {
    /// Returns the characters that no font has.
    pub fn write(&self, path: &Path, language: Language, paper: Paper) -> Result<Vec<char>> {
        let pdf = gyoji_sheets::pdf(&self.heading, &self.sheet, language, paper);
        write(path, &pdf.bytes)?;
        Ok(pdf.missing_characters)
    }

    /// A name for the file that is safe on every system, without an extension.
    pub fn file_stem(&self) -> String {
        let time = self.heading.printed_at.format("%Y-%m-%d-%H%M%S");
        let name: String =
            self.heading.tournament.as_deref().unwrap_or_default().chars().take(FILE_NAME_CHARS).collect();
        let sheet = match self.sheet {
            Sheet::Results(_) | Sheet::Ranking(_) => "results",
            Sheet::SeatingByName(_) => "seating-by-name",
            Sheet::SeatingByTable(_) => "seating-by-table",
            Sheet::Structure(_) | Sheet::SitAndGoStructure(_) => "structure",
            Sheet::Cash(_) => "cash",
            Sheet::Leaderboard(_) => "leaderboard",
            Sheet::Season(_) => "standings",
            Sheet::Evening(_) => "evening",
            Sheet::ScoreSheet(_) => "score-sheet",
        };
        let stem = format!("{time} {name} {sheet}");
        let words = stem.split(|character: char| !character.is_alphanumeric());
        words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
    }
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::write(path, bytes).map_err(|error| Problem::file(path, &error).into())
}
