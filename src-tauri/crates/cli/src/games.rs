//! The `new` and `list` commands.

use clap::{Args, ValueEnum};
use gyoji_club::rules::mtt::{Mtt, MttTemplate};
use gyoji_club::rules::sng::Sng;
use gyoji_club::rules::{GameKind, GameListing, sng};
use gyoji_club::{Club, GameId, GameSummary};
use serde::Serialize;

use crate::error::Result;
use crate::paging::every_row;
use crate::settings::Scriptable;
use crate::{json, output};

#[derive(Args)]
pub(crate) struct Setup {
    /// Put `--` before a name that starts with `-`
    name: String,
    /// Such as '{"buy_in":1000,"currency":"JPY"}'; buy_in must be given
    #[arg(long, value_name = "JSON", default_value = "{}", hide_default_value = true)]
    settings: String,
}

#[derive(Args)]
pub(crate) struct MttSetup {
    #[command(flatten)]
    setup: Setup,
    /// What the settings that are left out come from
    #[arg(long, default_value = "classic")]
    template: Template,
}

#[derive(Args)]
pub(crate) struct NewFlight {
    /// Put `--` before a name that starts with `-`
    name: String,
    /// The event, which holds the settings and the result
    #[arg(long, value_name = "ID")]
    of: u32,
}

#[derive(Args)]
pub(crate) struct Again {
    id: u32,
    /// Also register everyone who played in it
    #[arg(long)]
    same_players: bool,
}

#[derive(Clone, Copy, ValueEnum)]
#[value(rename_all = "snake_case")]
enum Template {
    Classic,
    CardRoom,
    Turbo,
    Standard,
    Deep,
}

#[derive(Serialize)]
pub(crate) struct Created {
    pub(crate) id: u32,
}

#[derive(Serialize)]
struct Listed {
    id: u32,
    name: String,
    /// This and the status are `None` if its record cannot be read.
    kind: Option<GameKind>,
    status: Option<String>,
}

pub(crate) fn new_mtt(club: &mut Club, MttSetup { setup, template }: &MttSetup) -> Result<()> {
    let template = match template {
        Template::Classic => MttTemplate::Classic,
        Template::CardRoom => MttTemplate::CardRoom,
        Template::Turbo => MttTemplate::Turbo,
        Template::Standard => MttTemplate::Standard,
        Template::Deep => MttTemplate::Deep,
    };
    let id = club.games_mut().create::<Mtt>(&setup.name, template.settings().for_new_game(&setup.settings)?)?;
    output::reply(&Created { id: id.0 })
}

pub(crate) fn new_flight(club: &mut Club, NewFlight { name, of }: &NewFlight) -> Result<()> {
    output::reply(&Created { id: club.games_mut().add_flight(GameId(*of), name)?.0 })
}

pub(crate) fn new_sng(club: &mut Club, setup: &Setup) -> Result<()> {
    let id = club.games_mut().create::<Sng>(&setup.name, sng::Settings::default().for_new_game(&setup.settings)?)?;
    output::reply(&Created { id: id.0 })
}

pub(crate) fn again(club: &mut Club, &Again { id, same_players }: &Again) -> Result<()> {
    let id = club.games_mut().run_again(GameId(id), same_players).map_err(|failure| club.explain(failure))?;
    output::reply(&Created { id: id.0 })
}

pub(crate) fn list(club: &Club) -> Result<()> {
    let mut games = every_row(|slice| club.games().past(slice));
    games.extend(club.games().live());
    games.sort_by_key(|game| game.id);
    let row = |GameSummary { id, name, listing, .. }| {
        let (kind, status) = listing
            .map(|listing| match listing {
                GameListing::Poker(it) => {
                    (if it.sit_and_go.is_some() { GameKind::Sng } else { GameKind::Mtt }, json::name(it.status))
                }
                GameListing::Quiz(it) => (GameKind::Quiz, json::name(it.status)),
            })
            .unzip();
        Listed { id: id.0, name, kind, status }
    };
    output::reply(&games.into_iter().map(row).collect::<Vec<_>>())
}
