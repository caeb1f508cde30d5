//! The `season` commands. Doc comments on them are the text of `--help`.

mod settings;
mod standings;

use std::path::PathBuf;

use clap::Subcommand;
use gyoji_club::rules::season::PointsRule;
use gyoji_club::{Club, GameId, Intake, Language, Season, SeasonId, SeasonSettings};
use serde::Serialize;

use crate::error::Result;
use crate::games::Created;
use crate::output;
use crate::paging::try_every_row;
use crate::sheets::{self, Paper};
use settings::Stated;

#[derive(Subcommand)]
pub(crate) enum Seasons {
    /// Create a season
    New {
        /// Put `--` before a name that starts with `-`
        name: String,
        /// Such as '{"formula":"square_root","best":8,"takes":["mtt"]}'
        #[arg(long, value_name = "JSON", default_value = "{}", hide_default_value = true)]
        settings: String,
    },
    /// List the seasons, each with its settings and games
    List,
    /// Change a season's name or settings; those left out stay as they are
    Edit {
        season: u32,
        #[arg(long)]
        name: Option<String>,
        #[arg(long, value_name = "JSON", default_value = "{}", hide_default_value = true)]
        settings: String,
    },
    /// Take games into a season; one that is not finished counts once it is
    Add {
        season: u32,
        #[arg(required = true, value_name = "GAME")]
        games: Vec<u32>,
    },
    /// Take games out of a season
    Remove {
        season: u32,
        #[arg(required = true, value_name = "GAME")]
        games: Vec<u32>,
    },
    /// Show the standings, with each player's points by game
    Standings { season: u32 },
    /// Write the standings as a PDF
    Print {
        season: u32,
        /// The PDF to write, in place of any file of that name
        file: PathBuf,
        #[arg(long, default_value = "en", value_parser = sheets::languages())]
        language: Language,
        #[arg(long, default_value = "a4")]
        paper: Paper,
    },
    /// Delete a season for good; its games stay
    Delete { season: u32 },
}

#[derive(Serialize)]
struct Listed {
    id: u32,
    name: String,
    settings: Stated,
    games: Vec<u32>,
}

pub(crate) fn execute(club: &mut Club, command: Seasons) -> Result<()> {
    match command {
        Seasons::New { name, settings } => {
            let usual = SeasonSettings { name, rule: PointsRule::default(), takes: Intake::default() };
            output::reply(&Created { id: club.seasons_mut().create(settings::changed(usual, &settings)?)?.0 })
        }
        Seasons::List => list(club),
        Seasons::Edit { season, name, settings } => {
            let old = club.seasons().get(SeasonId(season))?.settings;
            let renamed = SeasonSettings { name: name.unwrap_or(old.name), ..old };
            Ok(club.seasons_mut().edit(SeasonId(season), settings::changed(renamed, &settings)?)?)
        }
        Seasons::Add { season, games } => set_in_season(club, season, games, true),
        Seasons::Remove { season, games } => set_in_season(club, season, games, false),
        Seasons::Standings { season } => standings::show(club, SeasonId(season)),
        Seasons::Print { season, file, language, paper } => {
            sheets::write_pdf(&club.printing().season(SeasonId(season))?, &file, language, paper)
        }
        Seasons::Delete { season } => Ok(club.seasons_mut().delete(SeasonId(season))?),
    }
}

fn set_in_season(club: &mut Club, season: u32, games: Vec<u32>, is_taken: bool) -> Result<()> {
    let games: Vec<_> = games.into_iter().map(GameId).collect();
    Ok(club.seasons_mut().set_taken(SeasonId(season), &games, is_taken)?)
}

fn list(club: &Club) -> Result<()> {
    let mut listed = Vec::new();
    for Season { id, settings } in club.seasons().all()?.into_iter().rev() {
        let games = try_every_row(|slice| club.seasons().games(id, false, slice))?;
        let games = games.iter().rev().map(|game| game.id.0).collect();
        listed.push(Listed { id: id.0, settings: Stated::of(&settings), name: settings.name, games });
    }
    output::reply(&listed)
}
