//! Putting a game on paper or into a spreadsheet.

mod evening;
mod export;
mod floor;
mod game;
mod quiz;
mod season;

use std::path::Path;

use gyoji_rules::{Currency, Names, Refusal};
use gyoji_sheets::{Heading, Language, LeaderboardRow, Paper, Sheet};
use gyoji_store::GameId;
use serde::Deserialize;
use specta::Type;

pub use self::export::{Export, ExportSubject, write_picture};
use crate::time::local;
use crate::{Club, GameState, Result, files};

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
}

impl Printout {
    /// Returns the characters that no font has.
    pub fn write(&self, path: &Path, language: Language, paper: Paper) -> Result<Vec<char>> {
        let pdf = gyoji_sheets::pdf(&self.heading, &self.sheet, language, paper);
        files::write(path, &pdf.bytes)?;
        Ok(pdf.missing_characters)
    }

    /// A name for the file that is safe on every system, without an extension.
    pub fn file_stem(&self) -> String {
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
        let name = self.heading.tournament.as_deref().unwrap_or_default();
        files::stem(self.heading.printed_at.naive_local(), name, sheet)
    }
}
