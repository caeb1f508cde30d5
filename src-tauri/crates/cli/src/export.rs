//! The `export` command. Doc comments on its arguments are the text of `--help`.

use std::path::{Path, PathBuf};

use clap::{Args, Subcommand, ValueEnum};
use gyoji_club::{Club, ExportFormat, ExportSubject, GameId, Language, MemberSearch, Progress, SeasonId};

use crate::error::Result;
use crate::print::languages;

#[derive(Args)]
#[command(args_conflicts_with_subcommands = true)]
pub(crate) struct Export {
    #[command(subcommand)]
    of_the_club: Option<ClubList>,
    #[command(flatten)]
    of_a_game: Option<GameList>,
    #[arg(long, global = true, default_value = "en", value_parser = languages())]
    language: Language,
    /// [default: xlsx if FILE ends in .xlsx, or else csv]
    #[arg(long, global = true)]
    format: Option<Format>,
}

#[derive(Args)]
struct GameList {
    /// The tournament
    id: u32,
    list: List,
    /// The file to write, in place of any of that name
    file: PathBuf,
}

#[derive(Clone, Copy, ValueEnum)]
enum List {
    Results,
    /// Every round of a quiz's contest
    Contest,
    /// Every payment in and out
    Ledger,
    /// Everything that happened, in words
    Record,
}

#[derive(Subcommand)]
enum ClubList {
    /// The club's players, as `players import` reads them
    Players {
        file: PathBuf,
        /// Only those whose name, reading, affiliation or tag matches, as the desk's search finds them
        #[arg(long, value_name = "TEXT")]
        search: Option<String>,
        /// The archived players instead
        #[arg(long)]
        archived: bool,
    },
    /// The Sit & Go ratings
    Leaderboard { file: PathBuf },
    /// A season's standings
    Season { id: u32, file: PathBuf },
}

#[derive(Clone, Copy, ValueEnum)]
#[value(rename_all = "snake_case")]
enum Format {
    /// Commas, and decimal points
    Csv,
    /// Semicolons, and decimal commas
    CsvSemicolon,
    Xlsx,
}

pub(crate) fn export(club: &Club, export: Export) -> Result<()> {
    let wanted = export.of_the_club.map(ClubList::wanted).or(export.of_a_game.map(GameList::wanted));
    // The arguments are refused unless they name one or the other.
    let Some((subject, file)) = wanted else { return Ok(()) };
    let format = export.format.map_or_else(|| usual_format(&subject, &file), ExportFormat::from);
    Ok(club.printing().export(subject)?.write(&file, export.language, format, &Progress::default())?)
}

fn usual_format(subject: &ExportSubject, file: &Path) -> ExportFormat {
    match subject {
        _ if file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("xlsx")) => ExportFormat::Xlsx,
        // Scripts rely on these bytes.
        ExportSubject::Results { .. } => ExportFormat::CsvForScripts,
        _ => ExportFormat::Csv,
    }
}

impl GameList {
    fn wanted(self) -> (ExportSubject, PathBuf) {
        let game = GameId(self.id);
        let subject = match self.list {
            List::Results => ExportSubject::Results { game },
            List::Contest => ExportSubject::Contest { game },
            List::Ledger => ExportSubject::Ledger { game },
            List::Record => ExportSubject::Record { game },
        };
        (subject, self.file)
    }
}

impl ClubList {
    fn wanted(self) -> (ExportSubject, PathBuf) {
        match self {
            Self::Players { file, search: None, archived: false } => (ExportSubject::Players, file),
            Self::Players { file, search, archived } => {
                let search = MemberSearch { query: search.unwrap_or_default(), is_archive: archived };
                (ExportSubject::PlayersFound { search }, file)
            }
            Self::Leaderboard { file } => (ExportSubject::Leaderboard, file),
            Self::Season { id, file } => (ExportSubject::Season { season: SeasonId(id) }, file),
        }
    }
}

impl From<Format> for ExportFormat {
    fn from(format: Format) -> Self {
        match format {
            Format::Csv => Self::Csv,
            Format::CsvSemicolon => Self::CsvSemicolon,
            Format::Xlsx => Self::Xlsx,
        }
    }
}
