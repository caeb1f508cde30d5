//! Lists for a spreadsheet. They are gathered from the club, and laid out and written while it goes on.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use gyoji_rules::{Currency, Names, Refusal, Slice};
use gyoji_sheets::{ExportFormat, ExportList, Payment, RecordRow, ResultsSummary};
use gyoji_sheets::{Sheet, SpreadsheetError, spreadsheet};
use gyoji_store::{GameId, SeasonId};
use gyoji_words::{Reader, StoryFacts};
use serde::Deserialize;
use specta::Type;

use super::{Printing, Printout};
use crate::games::RecordLine;
use crate::games::SheetKind;
use crate::players::{MemberSearch, player_rows};
use crate::time::local;
use crate::{Problem, Progress, Result, files};

/// Few enough that a tick never has to wait long for the club.
const RECORD_LINES_AT_ONCE: u32 = 200;

#[derive(Debug, Clone, PartialEq, Eq, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ExportSubject {
    Results {
        game: GameId,
    },
    /// The contest of this round.
    Contest {
        game: GameId,
    },
    Ledger {
        game: GameId,
    },
    Record {
        game: GameId,
    },
    Players,
    PlayersFound {
        search: MemberSearch,
    },
    Leaderboard,
    Season {
        season: SeasonId,
    },
}

pub struct Export {
    subject: ExportSubject,
    list: ExportList,
    currency: Currency,
}

impl Printing<'_> {
    /// A name for the file that is safe on every system, without an extension.
    pub fn export_file_stem(&self, subject: ExportSubject) -> Result<String> {
        let (name, contents) = match subject {
            ExportSubject::Results { game } => (self.games.snapshot(game)?.row.name.clone(), "results"),
            ExportSubject::Contest { game } => {
                let row = self.games.snapshot(game)?.row;
                (self.games.contest_name(row).unwrap_or_else(|| row.name.clone()), "contest")
            }
            ExportSubject::Ledger { game } => (self.games.snapshot(game)?.row.name.clone(), "ledger"),
            ExportSubject::Record { game } => (self.games.snapshot(game)?.row.name.clone(), "record"),
            ExportSubject::Players | ExportSubject::PlayersFound { .. } => (String::new(), "players"),
            ExportSubject::Leaderboard => (String::new(), "leaderboard"),
            ExportSubject::Season { season } => (self.seasons.get(season)?.settings.name, "standings"),
        };
        Ok(files::stem(local(self.now).naive_local(), &name, contents))
    }

    /// For a caller with nothing else to do meanwhile.
    pub fn export(&self, subject: ExportSubject) -> Result<Export> {
        let mut export = self.begin_export(subject)?;
        while self.gather_more(&mut export, &Progress::default())? {}
        Ok(export)
    }

    /// Follow it with [`Self::gather_more`].
    pub fn begin_export(&self, subject: ExportSubject) -> Result<Export> {
        let (list, currency) = match subject {
            ExportSubject::Results { game } => self.game_sheet(game, SheetKind::Results)?.into_list()?,
            ExportSubject::Contest { game } => self.game_sheet(game, SheetKind::Contest)?.into_list()?,
            ExportSubject::Ledger { game } => (ExportList::Ledger(self.payments(game)?), self.currency_of(game)?),
            ExportSubject::Record { game } => (ExportList::Record(Vec::new()), self.currency_of(game)?),
            ExportSubject::Players => {
                (ExportList::Players(player_rows(self.players.members().collect())), Currency::Points)
            }
            ExportSubject::PlayersFound { ref search } => {
                (ExportList::Players(player_rows(self.players.members_found(search))), Currency::Points)
            }
            ExportSubject::Leaderboard => self.leaderboard()?.into_list()?,
            ExportSubject::Season { season } => self.season(season)?.into_list()?,
        };
        Ok(Export { subject, list, currency })
    }

    /// Returns whether there is more still. A record is gathered a little at a time, and the game may go on in between.
    pub fn gather_more(&self, export: &mut Export, progress: &Progress) -> Result<bool> {
        progress.check()?;
        let (&ExportSubject::Record { game }, ExportList::Record(rows)) = (&export.subject, &mut export.list) else {
            return Ok(false);
        };
        // Pages count from the latest line, and a record only grows.
        let total = self.games.record(game, Slice { offset: 0, limit: 0 })?.total;
        let left = total.saturating_sub(rows.len() as u32);
        let limit = left.min(RECORD_LINES_AT_ONCE);
        let lines = self.games.record(game, Slice { offset: left - limit, limit })?.rows;
        rows.extend(lines.into_iter().rev().map(record_row));
        progress.report(rows.len() as u64, total.into());
        Ok(left > limit)
    }

    fn payments(&self, game: GameId) -> Result<Vec<Payment>> {
        let snapshot = self.games.snapshot(game)?;
        let payments = snapshot.poker()?.ledger().iter().map(|line| Payment {
            at: local(line.at).naive_local(),
            name: line.player.map(|player| snapshot.roster.person(player).name),
            kind: line.kind,
            amount: line.amount,
        });
        Ok(payments.collect())
    }

    fn currency_of(&self, game: GameId) -> Result<Currency> {
        let snapshot = self.games.snapshot(game)?;
        Ok(snapshot.poker().map_or(Currency::Points, |poker| poker.listing(snapshot.now).currency))
    }
}

impl Export {
    /// If it fails or is called off, any file of that name stays as it was.
    pub fn write(
        &self,
        path: &Path,
        reader: impl Into<Reader>,
        format: ExportFormat,
        progress: &Progress,
    ) -> Result<()> {
        let go_on = |done, of| progress.report(done, of);
        let bytes = spreadsheet(&self.list, self.currency, reader, format, &go_on).map_err(|error| match error {
            SpreadsheetError::CalledOff => Problem::CalledOff,
            other => Problem::file(path, &std::io::Error::other(other)),
        })?;
        progress.check()?;
        files::write(path, &bytes)
    }
}

impl Printout {
    /// Only a sheet of results has a summary.
    pub fn summary(&self, reader: impl Into<Reader>) -> Result<ResultsSummary> {
        match &self.sheet {
            Sheet::Results(results) => Ok(ResultsSummary::of_poker(&self.heading, results, reader)),
            Sheet::Ranking(ranking) => Ok(ResultsSummary::of_quiz(&self.heading, &ranking.round, reader)),
            _ => Err(Refusal::NotInThisGame.into()),
        }
    }

    fn into_list(self) -> Result<(ExportList, Currency)> {
        let list = match self.sheet {
            Sheet::Results(results) => ExportList::Results(results),
            Sheet::Ranking(ranking) => ExportList::Ranking(Box::new(ranking.round)),
            Sheet::Contest(contest) => ExportList::Contest(contest.rows()),
            Sheet::Leaderboard(rows) => ExportList::Leaderboard(rows),
            Sheet::Season(season) => ExportList::Season(season),
            _ => return Err(Refusal::NotInThisGame.into()),
        };
        Ok((list, self.heading.currency))
    }
}

/// Saves what a window drew.
pub fn write_picture(path: &Path, base64: &str) -> Result<()> {
    let bytes = BASE64_STANDARD.decode(base64).map_err(|error| Problem::WindowFailed { detail: error.to_string() })?;
    files::write(path, &bytes)
}

fn record_row(RecordLine { at, kind, story, lasting, .. }: RecordLine) -> RecordRow {
    RecordRow { at: local(at).naive_local(), kind, story: StoryFacts::of(&story), lasting: StoryFacts::of(&lasting) }
}
