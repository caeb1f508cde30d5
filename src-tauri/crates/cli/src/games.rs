//! The `new` and `list` commands.

use clap::{Args, ValueEnum};
use gyoji_club::rules::mtt::BuiltInTemplate;
use gyoji_club::{Club, GameListing, GameSummary};
use serde::Serialize;

use crate::error::Result;
use crate::paging::every_row;
use crate::settings::{Changes, mtt, sng};
use crate::{output, words};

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
    kind: Option<&'static str>,
    status: Option<&'static str>,
}

pub(crate) fn new_mtt(club: &mut Club, MttSetup { setup, template }: &MttSetup) -> Result<()> {
    let template = match template {
        Template::Classic => BuiltInTemplate::Classic,
        Template::CardRoom => BuiltInTemplate::CardRoom,
        Template::Turbo => BuiltInTemplate::Turbo,
        Template::Standard => BuiltInTemplate::Standard,
        Template::Deep => BuiltInTemplate::Deep,
    };
    let id = club
        .games_mut()
        .create_tournament(&setup.name, mtt::Changes::for_new_game(&setup.settings, template.settings())?)?;
    output::reply(&Created { id: id.0 })
}

pub(crate) fn new_sng(club: &mut Club, setup: &Setup) -> Result<()> {
    let id = club
        .games_mut()
        .create_sit_and_go(&setup.name, sng::Changes::for_new_game(&setup.settings, Default::default())?)?;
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
                    (if it.sit_and_go.is_some() { "sng" } else { "mtt" }, words::status(it.status))
                }
                GameListing::Quiz(it) => ("quiz", words::quiz_status(it.status)),
            })
            .unzip();
        Listed { id: id.0, name, kind, status }
    };
    output::reply(&games.into_iter().map(row).collect::<Vec<_>>())
}
