//! Lists for a spreadsheet. They are gathered from the club, and laid out and written while it goes on.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use gyoji_rules::{Currency, Names, Refusal, Slice};
use gyoji_sheets::{ExportFormat, ExportList, Payment, RecordRow, ResultsSummary};
use gyoji_sheets::{Sheet, SpreadsheetError, spreadsheet};
use gyoji_store::{GameId, SeasonId};
use gyoji_words::{Language, StoryFacts};
use serde::Deserialize;
use specta::Type;

use super::{Printout, SheetKind};
use crate::players::{MemberSearch, player_rows};
use crate::time::local;
use crate::{Club, Problem, Progress, RecordLine, Result, files};

/// Few enough that the clock never waits for them.
const RECORD_LINES_AT_ONCE: u32 = 200;

#[derive(Debug, Clone, PartialEq, Eq, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ExportSubject {
    Results { game: GameId },
    Ledger { game: GameId },
    Record { game: GameId },
    Players,
    PlayersFound { search: MemberSearch },
    Leaderboard,
    Season { season: SeasonId },
}

pub struct Export {
    subject: ExportSubject,
    list: ExportList,
    currency: Currency,
}

impl Club {
    /// A name for the file that is safe on every system, without an extension.
    pub fn export_file_stem(&mut self, subject: ExportSubject) -> Result<String> {
        let (name, contents) = match subject {
            ExportSubject::Results { game } => (self.look(game)?.row.name.clone(), "results"),
            ExportSubject::Ledger { game } => (self.look(game)?.row.name.clone(), "ledger"),
            ExportSubject::Record { game } => (self.look(game)?.row.name.clone(), "record"),
            ExportSubject::Players | ExportSubject::PlayersFound { .. } => (String::new(), "players"),
            ExportSubject::Leaderboard => (String::new(), "leaderboard"),
            ExportSubject::Season { season } => (self.season(season)?.settings.name, "standings"),
        };
        Ok(files::stem(local(self.now()).naive_local(), &name, contents))
    }

    /// For a caller with nothing else to do meanwhile.
    pub fn export(&mut self, subject: ExportSubject) -> Result<Export> {
        let mut export = self.begin_export(subject)?;
        while self.gather_more(&mut export, &Progress::default())? {}
        Ok(export)
    }

    /// Follow it with [`Self::gather_more`].
    pub fn begin_export(&mut self, subject: ExportSubject) -> Result<Export> {
        let (list, currency) = match subject {
            ExportSubject::Results { game } => self.printout(game, SheetKind::Results)?.into_list()?,
            ExportSubject::Ledger { game } => (ExportList::Ledger(self.payments(game)?), self.currency_of(game)?),
            ExportSubject::Record { game } => (ExportList::Record(Vec::new()), self.currency_of(game)?),
            ExportSubject::Players => (ExportList::Players(player_rows(self.members().collect())), Currency::Points),
            ExportSubject::PlayersFound { ref search } => {
                (ExportList::Players(player_rows(self.members_found(search))), Currency::Points)
            }
            ExportSubject::Leaderboard => self.leaderboard_printout()?.into_list()?,
            ExportSubject::Season { season } => self.season_printout(season)?.into_list()?,
        };
        Ok(Export { subject, list, currency })
    }

    /// Returns whether there is more still. A record is told a little at a time, and the game may go on in between.
    pub fn gather_more(&mut self, export: &mut Export, progress: &Progress) -> Result<bool> {
        progress.check()?;
        let (&ExportSubject::Record { game }, ExportList::Record(rows)) = (&export.subject, &mut export.list) else {
            return Ok(false);
        };
        // Pages count from the latest line, and a record only grows.
        let total = self.record(game, Slice { offset: 0, limit: 0 })?.total;
        let left = total.saturating_sub(rows.len() as u32);
        let limit = left.min(RECORD_LINES_AT_ONCE);
        let lines = self.record(game, Slice { offset: left - limit, limit })?.rows;
        rows.extend(lines.into_iter().rev().map(record_row));
        progress.report(rows.len() as u64, total.into());
        Ok(left > limit)
    }

    fn payments(&mut self, game: GameId) -> Result<Vec<Payment>> {
        let look = self.look(game)?;
        let payments = look.poker()?.ledger().iter().map(|line| Payment {
            at: local(line.at).naive_local(),
            name: line.player.map(|player| look.roster.person(player).name),
            kind: line.kind,
            amount: line.amount,
        });
        Ok(payments.collect())
    }

    fn currency_of(&mut self, game: GameId) -> Result<Currency> {
        let look = self.look(game)?;
        Ok(look.poker().map_or(Currency::Points, |poker| poker.listing(look.now).currency))
    }
}

impl Export {
    /// If it fails or is called off, any file of that name stays as it was.
    pub fn write(&self, path: &Path, language: Language, format: ExportFormat, progress: &Progress) -> Result<()> {
        let go_on = |done, of| progress.report(done, of);
        let bytes = spreadsheet(&self.list, self.currency, language, format, &go_on).map_err(|error| match error {
            SpreadsheetError::CalledOff => Problem::CalledOff,
            other => Problem::file(path, &std::io::Error::other(other)),
        })?;
        progress.check()?;
        files::write(path, &bytes)
    }
}

impl Printout {
    /// Only results have one.
    pub fn summary(&self, language: Language) -> Result<ResultsSummary> {
        match &self.sheet {
            Sheet::Results(results) => Ok(ResultsSummary::of_poker(&self.heading, results, language)),
            Sheet::Ranking(ranking) => Ok(ResultsSummary::of_quiz(&self.heading, &ranking.round, language)),
            _ => Err(Refusal::NotInThisGame.into()),
        }
    }

    fn into_list(self) -> Result<(ExportList, Currency)> {
        let list = match self.sheet {
            Sheet::Results(results) => ExportList::Results(results),
            Sheet::Ranking(ranking) => ExportList::Ranking(ranking.round),
            Sheet::Leaderboard(rows) => ExportList::Leaderboard(rows),
            Sheet::Season(season) => ExportList::Season(season.rows),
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
