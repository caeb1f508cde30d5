//! Putting a game on paper or into a spreadsheet.

use std::fs;
use std::path::Path;

use gyoji_rules::poker::Status;
use gyoji_rules::{Names, Refusal};
use gyoji_sheets::{Heading, Language, Paper, Progress, ResultRow, Results, SeatRow, Sheet, StructureSheet};
use gyoji_store::GameId;
use serde::Deserialize;
use specta::Type;

use crate::games::Look;
use crate::time::local;
use crate::{Club, Problem, Result};

const FILE_NAME_CHARS: usize = 40;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum SheetKind {
    Results,
    SeatingByName,
    SeatingByTable,
    Structure,
    /// Every Sit & Go of this one's evening, netted.
    Evening,
}

/// All that a sheet needs, so that it can be laid out while the club goes on.
pub struct Printout {
    heading: Heading,
    sheet: Sheet,
}

impl Club {
    pub fn printout(&mut self, id: GameId, kind: SheetKind) -> Result<Printout> {
        let look = self.look(id)?;
        let listing = look.poker.listing(look.now);
        let played_at = listing.starts_at.unwrap_or(look.row.created_at);
        let heading = Heading {
            tournament: look.row.name.clone(),
            played_at: local(played_at).naive_local(),
            printed_at: local(look.now - look.game.ahead).fixed_offset(),
            currency: listing.currency,
        };
        let sheet = match kind {
            SheetKind::Results => Sheet::Results(look.results()),
            SheetKind::SeatingByName => Sheet::SeatingByName(look.seat_rows()),
            SheetKind::SeatingByTable => {
                let mut rows = look.seat_rows();
                rows.sort_by_key(|row| (row.table, row.seat));
                Sheet::SeatingByTable(rows)
            }
            SheetKind::Structure => Sheet::Structure(look.structure()?),
            SheetKind::Evening => return Err(Refusal::NotInThisGame.into()),
        };
        Ok(Printout { heading, sheet })
    }

    pub fn leaderboard_printout(&self) -> Result<Printout> {
        Err(Refusal::NotInThisGame.into())
    }

    pub fn export_results(&mut self, id: GameId, language: Language, path: &Path) -> Result<()> {
        let look = self.look(id)?;
        write(path, &gyoji_sheets::results_csv(&look.results(), look.poker.listing(look.now).currency, language))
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
        let name: String = self.heading.tournament.chars().take(FILE_NAME_CHARS).collect();
        let sheet = match self.sheet {
            Sheet::Results(_) => "results",
            Sheet::SeatingByName(_) => "seating-by-name",
            Sheet::SeatingByTable(_) => "seating-by-table",
            Sheet::Structure(_) => "structure",
        };
        let stem = format!("{time} {name} {sheet}");
        let words = stem.split(|character: char| !character.is_alphanumeric());
        words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
    }
}

impl Look<'_> {
    fn results(&self) -> Results {
        let rows = self.by_place().into_iter().map(|standing| {
            let (details, name) = (self.roster.details(standing.player), self.roster.person(standing.player).name);
            // The affiliation has a column of its own, and need not also follow a namesake's name.
            let name = if name == format!("{} ({})", details.name, details.affiliation) { details.name } else { name };
            ResultRow {
                place: standing.finish.map(|finish| finish.place),
                tied: standing.finish.is_some_and(|finish| finish.tied),
                name,
                affiliation: details.affiliation,
                re_entries: standing.entries - 1,
                prize: standing.finish.map(|finish| finish.prize),
            }
        });
        let listing = self.poker.listing(self.now);
        Results {
            progress: match self.poker.status() {
                Status::Completed => Progress::Finished,
                Status::Cancelled => Progress::Cancelled,
                _ => Progress::InPlay,
            },
            seeded: self.poker.is_seeded(),
            buy_in: listing.buy_in,
            entries: listing.entries,
            prize_pool: listing.prize_pool,
            rows: rows.collect(),
        }
    }

    /// By name, with the seat that each should go to.
    fn seat_rows(&self) -> Vec<SeatRow> {
        let rows = self.still_in_by_name().into_iter().filter_map(|standing| {
            let seat = standing.moving_to.or(standing.seat)?;
            Some(SeatRow { name: self.roster.person(standing.player).name, table: seat.table, seat: seat.seat })
        });
        rows.collect()
    }

    fn structure(&self) -> Result<StructureSheet> {
        let settings = self.poker.mtt()?.settings();
        Ok(StructureSheet {
            structure: settings.structure.clone(),
            ante_payer: settings.ante_payer,
            buy_in: settings.buy_in,
            starting_chips: settings.starting_chips,
            table_size: u8::try_from(settings.table_size).unwrap_or(u8::MAX),
            late_registration_level: settings.late_registration_level,
            max_reentries: settings.max_reentries,
            reentry_level: settings.reentry_level,
            payouts: self.poker.payouts(),
        })
    }
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::write(path, bytes).map_err(|error| Problem::file(path, &error).into())
}
