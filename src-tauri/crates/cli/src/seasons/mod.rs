//! The `season` commands. Doc comments on them are the text of `--help`.

mod settings;
mod standings;

use std::path::PathBuf;

use clap::Subcommand;
use gyoji_club::rules::PlayerId;
use gyoji_club::rules::season::{Points, PointsRule, Weight};
use gyoji_club::{AdjustmentId, Club, GameId, GameKinds, Language, Season, SeasonId, SeasonSettings};
use serde::Serialize;

use crate::decimal::Hundredths;
use crate::error::Result;
use crate::games::Created;
use crate::output;
use crate::paging::try_every_row;
use crate::print::{self, Paper};
use crate::settings::Scriptable;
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
    /// Multiply the points of one of a season's games
    Weight {
        season: u32,
        game: u32,
        #[arg(value_parser = weight)]
        weight: Weight,
    },
    /// Give or take a player's points, or set their opening balance
    Adjust {
        season: u32,
        player: u32,
        #[arg(long, allow_negative_numbers = true, value_parser = points)]
        points: Points,
        #[arg(long, allow_hyphen_values = true, value_name = "TEXT")]
        reason: String,
    },
    /// Remove an adjustment
    Unadjust { season: u32, adjustment: u32 },
    /// Show the standings, with each player's points by game
    Standings { season: u32 },
    /// Write the standings as a PDF
    Print {
        season: u32,
        /// The PDF to write, in place of any file of that name
        file: PathBuf,
        #[arg(long, default_value = "en", value_parser = print::languages())]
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

fn hundredths(text: &str) -> std::result::Result<u32, String> {
    let number: f64 = text.parse().or(Err("expected a number"))?;
    Hundredths::try_from(number)
        .map(|hundredths| hundredths.0)
        .or(Err("it is out of range, or has more than two decimals".into()))
}

fn weight(text: &str) -> std::result::Result<Weight, String> {
    hundredths(text).map(Weight)
}

fn points(text: &str) -> std::result::Result<Points, String> {
    let (sign, size) = text.strip_prefix('-').map_or((1, text), |size| (-1, size));
    hundredths(size).map(|size| Points(sign * i64::from(size)))
}

pub(crate) fn execute(club: &mut Club, command: Seasons) -> Result<()> {
    match command {
        Seasons::New { name, settings } => {
            let usual = SeasonSettings { name, rule: PointsRule::default(), takes: GameKinds::default() };
            output::reply(&Created { id: club.seasons_mut().create(usual.changed_by_flag(&settings)?)?.0 })
        }
        Seasons::List => list(club),
        Seasons::Edit { season, name, settings } => {
            let old = club.seasons().get(SeasonId(season))?.settings;
            let renamed = SeasonSettings { name: name.unwrap_or(old.name), ..old };
            Ok(club.seasons_mut().edit(SeasonId(season), renamed.changed_by_flag(&settings)?)?)
        }
        Seasons::Add { season, games } => set_in_season(club, season, games, true),
        Seasons::Remove { season, games } => set_in_season(club, season, games, false),
        Seasons::Weight { season, game, weight } => {
            Ok(club.seasons_mut().set_weight(SeasonId(season), GameId(game), weight)?)
        }
        Seasons::Adjust { season, player, points, reason } => {
            let id = club.seasons_mut().adjust(SeasonId(season), PlayerId(player), points, &reason)?;
            output::reply(&Created { id: id.0 })
        }
        Seasons::Unadjust { season, adjustment } => {
            Ok(club.seasons_mut().remove_adjustment(SeasonId(season), AdjustmentId(adjustment))?)
        }
        Seasons::Standings { season } => standings::show(club, SeasonId(season)),
        Seasons::Print { season, file, language, paper } => {
            print::write_pdf(&club.printing().season(SeasonId(season))?, &file, language, paper)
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
