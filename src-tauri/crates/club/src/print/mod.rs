//! Putting a game on paper or into a spreadsheet.

mod evening;
mod export;
mod floor;
mod game;
mod handouts;
mod kept;
mod quiz;
mod season;

use std::path::Path;

use gyoji_rules::{Currency, Instant, Names, PlayerId, Refusal};
use gyoji_sheets::{Heading, LeaderboardRow, Paper, Sheet};
use gyoji_store::GameId;
use gyoji_words::Language;
use serde::Deserialize;
use specta::Type;

pub use self::export::{Export, ExportSubject, write_picture};
pub(crate) use self::kept::prune_sheets;
use crate::games::Look;
use crate::time::local;
use crate::{Club, GameState, Result, files};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum SheetKind {
    Results,
    SeatingByName,
    SeatingByTable,
    SeatCards,
    Receipts,
    /// With a line for each winner to sign.
    PrizeList,
    Certificates,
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
        self.load_askers(id)?;
        let look = self.look_at_open(id)?;
        let (played_at, currency) = look.date_and_currency();
        let mut heading = self.heading(Some(&look.row.name), played_at, currency)?;
        if let GameState::Quiz(quiz) = look.state {
            return Ok(Printout { heading, sheet: self.quiz_sheet(&look, quiz, kind)? });
        }
        let sheet = match kind {
            SheetKind::Results => Sheet::Results(look.results(&self.ladder)?),
            SheetKind::SeatingByName => Sheet::SeatingByName(look.seating()?),
            SheetKind::SeatingByTable => Sheet::SeatingByTable(look.seating_by_table()?),
            SheetKind::SeatCards => Sheet::SeatCards(look.seating_by_table()?),
            SheetKind::Receipts => Sheet::Receipts(look.receipts(None)?),
            SheetKind::PrizeList => Sheet::PrizeList(look.prize_list(&self.ladder)?),
            SheetKind::Certificates => Sheet::Certificates(look.certificates(&look.results(&self.ladder)?)?),
            SheetKind::Structure => look.structure()?,
            SheetKind::Cash => Sheet::Cash(look.cash()?),
            SheetKind::Evening => {
                look.poker()?.sng()?;
                let (evening, began_at) = self.evening(played_at, currency);
                heading = self.heading(None, began_at.unwrap_or(played_at), currency)?;
                Sheet::Evening(evening)
            }
            SheetKind::ScoreSheet => return Err(Refusal::NotInThisGame.into()),
        };
        Ok(Printout { heading, sheet })
    }

    pub fn receipt_printout(&mut self, id: GameId, player: PlayerId) -> Result<Printout> {
        self.load(id)?;
        let look = self.look_at_open(id)?;
        let (played_at, currency) = look.date_and_currency();
        let heading = self.heading(Some(&look.row.name), played_at, currency)?;
        Ok(Printout { heading, sheet: Sheet::Receipts(look.receipts(Some(player))?) })
    }

    /// Every sheet's heading is made here, and so has the club's look.
    fn heading(&self, name: Option<&str>, played_at: Instant, currency: Currency) -> Result<Heading> {
        Ok(Heading {
            name: name.map(str::to_owned),
            played_at: local(played_at).naive_local(),
            printed_at: local(self.now()).fixed_offset(),
            currency,
            club: self.letterhead()?,
        })
    }

    pub fn leaderboard_printout(&self) -> Result<Printout> {
        let heading = self.heading(None, self.now(), Currency::Points)?;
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

impl Look<'_> {
    fn date_and_currency(&self) -> (Instant, Currency) {
        let (started_at, currency) = match self.state {
            GameState::Poker(poker) => {
                let listing = poker.listing(self.now);
                (listing.starts_at, listing.currency)
            }
            GameState::Quiz(quiz) => (quiz.started_at(), Currency::Points),
        };
        (started_at.unwrap_or(self.row.created_at), currency)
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
            Sheet::SeatCards(_) => "seat-cards",
            Sheet::Receipts(_) => "receipts",
            Sheet::PrizeList(_) => "prize-list",
            Sheet::Certificates(_) => "certificates",
            Sheet::Structure(_) | Sheet::SitAndGoStructure(_) => "structure",
            Sheet::Cash(_) => "cash",
            Sheet::Leaderboard(_) => "leaderboard",
            Sheet::Season(_) => "standings",
            Sheet::Evening(_) => "evening",
            Sheet::ScoreSheet(_) => "score-sheet",
        };
        let name = self.heading.name.as_deref().unwrap_or_default();
        files::stem(self.heading.printed_at.naive_local(), name, sheet)
    }
}
