//! Sheets and spreadsheets: gathering what goes on them, and writing their files.

mod cash;
mod counts;
mod quiz;
mod receipts_and_certificates;
mod results;
mod season;
mod seating;
mod sit_and_go_totals;
mod spreadsheets;
mod structure;
mod viewer_files;

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use gyoji_rules::mtt::MttRefusal;
use gyoji_rules::{ByGame, Currency, Instant, Names, PlayerId, Refusal};
use gyoji_sheets::{CountOrder, Heading, LeaderboardRow, Paper, Pdf, QrCode, Sheet};
use gyoji_store::GameId;
use gyoji_words::Reader;
use serde::Serialize;
use specta::Type;

use self::cash::cash;
use self::receipts_and_certificates::{certificates, receipts};
use self::results::{prize_list, results};
use self::seating::{seating, seating_by_table};
pub use self::spreadsheets::{Export, ExportSubject, write_picture};
use self::structure::structure;
pub(crate) use self::viewer_files::prune_sheets;
use crate::branding::Branding;
use crate::games::{GameSnapshot, Games, SheetKind};
use crate::players::Players;
use crate::roster::Roster;
use crate::seasons::Seasons;
use crate::time::local;
use crate::{Result, files};

/// All that a sheet needs, so that it can be laid out while the club goes on.
pub struct Printout {
    heading: Heading,
    sheet: Sheet,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Download {
    pub name: String,
    pub base64: String,
    pub missing_characters: Vec<String>,
}

/// Gathers sheets and spreadsheets from the other parts. It changes nothing.
#[derive(Clone, Copy)]
pub struct Printing<'a> {
    now: Instant,
    roster: &'a Roster,
    branding: Branding<'a>,
    games: Games<'a>,
    players: Players<'a>,
    seasons: Seasons<'a>,
}

impl<'a> Printing<'a> {
    pub(crate) fn new(
        now: Instant,
        roster: &'a Roster,
        branding: Branding<'a>,
        games: Games<'a>,
        players: Players<'a>,
        seasons: Seasons<'a>,
    ) -> Self {
        Self { now, roster, branding, games, players, seasons }
    }

    pub fn game_sheet(&self, id: GameId, kind: SheetKind) -> Result<Printout> {
        let snapshot = self.games.snapshot(id)?;
        let lists_entrants = matches!(kind, SheetKind::Results | SheetKind::Receipts | SheetKind::PrizeList);
        if lists_entrants && self.games.awaits_flights(&snapshot) {
            return Err(MttRefusal::FlightsNotTaken.into());
        }
        let (played_at, currency) = date_and_currency(&snapshot);
        let mut heading = self.heading_of(&snapshot)?;
        if let ByGame::Quiz(quiz) = snapshot.state {
            if kind == SheetKind::Contest {
                heading.name = self.games.contest_name(snapshot.row).or(heading.name);
            }
            return Ok(Printout { heading, sheet: self.quiz_sheet(&snapshot, quiz, kind)? });
        }
        let sheet = match kind {
            SheetKind::Results => Sheet::Results(results(&snapshot, self.games.ladder())?),
            SheetKind::SeatingByName => Sheet::SeatingByName(seating(&snapshot)?),
            SheetKind::SeatingByTable => Sheet::SeatingByTable(seating_by_table(&snapshot)?),
            SheetKind::SeatCards => Sheet::SeatCards(seating_by_table(&snapshot)?),
            SheetKind::BagTags => Sheet::BagTags(self.counts(&snapshot, CountOrder::Table)?),
            SheetKind::CountsByName => Sheet::Counts(self.counts(&snapshot, CountOrder::Name)?),
            SheetKind::CountsByTable => Sheet::Counts(self.counts(&snapshot, CountOrder::Table)?),
            SheetKind::CountsByChips => Sheet::Counts(self.counts(&snapshot, CountOrder::Chips)?),
            SheetKind::Receipts => Sheet::Receipts(receipts(&snapshot, None)?),
            SheetKind::PrizeList => Sheet::PrizeList(prize_list(&snapshot, self.games.ladder())?),
            SheetKind::Certificates => {
                Sheet::Certificates(certificates(&snapshot, &results(&snapshot, self.games.ladder())?)?)
            }
            SheetKind::Structure => structure(&snapshot)?,
            SheetKind::Cash => Sheet::Cash(cash(&snapshot, &*self.games.books(id)?)),
            SheetKind::Evening => {
                snapshot.state.sng()?;
                let (evening, began_at) = self.sit_and_go_totals(played_at, currency);
                heading = self.heading(None, began_at.unwrap_or(played_at), currency)?;
                Sheet::Evening(evening)
            }
            SheetKind::ScoreSheet | SheetKind::Contest => return Err(Refusal::NotInThisGame.into()),
        };
        Ok(Printout { heading, sheet })
    }

    pub fn receipt(&self, id: GameId, player: PlayerId) -> Result<Printout> {
        let snapshot = self.games.snapshot(id)?;
        let heading = self.heading_of(&snapshot)?;
        Ok(Printout { heading, sheet: Sheet::Receipts(receipts(&snapshot, Some(player))?) })
    }

    fn heading_of(&self, game: &GameSnapshot) -> Result<Heading> {
        let (played_at, currency) = date_and_currency(game);
        let name = self.games.event_name(game.row).map(|event| format!("{event} · {}", game.row.name));
        let heading = self.heading(Some(name.as_ref().unwrap_or(&game.row.name)), played_at, currency)?;
        let Some(logo) = self.games.logo_of(game.row) else { return Ok(heading) };
        Ok(Heading { club: self.branding.letterhead(Some(logo))?, ..heading })
    }

    /// Every sheet's heading is made here, and so has the club's letterhead.
    fn heading(&self, name: Option<&str>, played_at: Instant, currency: Currency) -> Result<Heading> {
        Ok(Heading {
            name: name.map(str::to_owned),
            played_at: local(played_at).naive_local(),
            printed_at: local(self.now).fixed_offset(),
            currency,
            club: self.branding.letterhead(None)?,
            players_code: None,
        })
    }

    pub fn leaderboard(&self) -> Result<Printout> {
        let heading = self.heading(None, self.now, Currency::Points)?;
        let rows = self.games.ladder().ranks().into_iter().map(|rank| LeaderboardRow {
            rank: rank.rank,
            name: self.roster.person(rank.player).name,
            rating: rank.shown,
            games: rank.games,
            wins: rank.wins,
        });
        Ok(Printout { heading, sheet: Sheet::Leaderboard(rows.collect()) })
    }
}

fn date_and_currency(snapshot: &GameSnapshot) -> (Instant, Currency) {
    let listing = snapshot.state.listing(snapshot.now);
    (listing.starts_at().unwrap_or(snapshot.row.created_at), listing.poker().map_or(Currency::Points, |it| it.currency))
}

impl Printout {
    /// Puts the code of the players' page on the sheets that have room for it.
    pub fn with_players_code(mut self, code: Option<QrCode>) -> Self {
        self.heading.players_code = code;
        self
    }

    /// For a browser, which saves the file itself.
    pub fn download(&self, reader: impl Into<Reader>, paper: Paper) -> Download {
        let Pdf { bytes, missing_characters } = gyoji_sheets::pdf(&self.heading, &self.sheet, reader, paper);
        Download {
            name: format!("{}.pdf", self.file_stem()),
            base64: BASE64_STANDARD.encode(bytes),
            missing_characters,
        }
    }
    /// Returns the characters that no font has.
    pub fn write(&self, path: &Path, reader: impl Into<Reader>, paper: Paper) -> Result<Vec<String>> {
        let pdf = gyoji_sheets::pdf(&self.heading, &self.sheet, reader, paper);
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
            Sheet::BagTags(_) => "bag-tags",
            Sheet::Counts(_) => "counts",
            Sheet::Receipts(_) => "receipts",
            Sheet::PrizeList(_) => "prize-list",
            Sheet::Certificates(_) => "certificates",
            Sheet::Structure(_) | Sheet::SitAndGoStructure(_) => "structure",
            Sheet::Cash(_) => "cash",
            Sheet::Leaderboard(_) => "leaderboard",
            Sheet::Season(_) => "standings",
            Sheet::Evening(_) => "evening",
            Sheet::ScoreSheet(_) => "score-sheet",
            Sheet::Contest(_) => "contest",
        };
        let name = self.heading.name.as_deref().unwrap_or_default();
        files::stem(self.heading.printed_at.naive_local(), name, sheet)
    }
}
