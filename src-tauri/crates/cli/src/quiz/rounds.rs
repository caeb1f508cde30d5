//! The `new quiz` and `new round` commands. Doc comments on their arguments are the text of `--help`.

use clap::{Args, ValueEnum};
use gyoji_club::rules::quiz;
use gyoji_club::rules::quiz::Quiz;
use gyoji_club::{Club, GameId, NextRound};

use crate::error::Result;
use crate::games::Created;
use crate::output;
use crate::settings::Scriptable;

#[derive(Args)]
pub(crate) struct Setup {
    /// Put `--` before a name that starts with `-`
    name: String,
    /// Such as '{"win_point":7,"qualifiers":3}' [default: Swedish10 at 10 and 10]
    #[arg(long, value_name = "JSON", default_value = "{}", hide_default_value = true)]
    settings: String,
}

#[derive(Args)]
pub(crate) struct Next {
    #[command(flatten)]
    setup: Setup,
    /// The completed rounds that it takes its players from, such as 2,3
    #[arg(long, required = true, value_name = "IDS", value_delimiter = ',')]
    from: Vec<u32>,
    #[arg(long, default_value = "qualifiers")]
    take: Take,
    /// Deal the players into this many rounds, snake fashion
    #[arg(long, default_value = "1", value_name = "N")]
    groups: u32,
    /// For the best ranked, the second best and so on, such as 3,2,1
    #[arg(long, value_name = "POINTS", value_delimiter = ',')]
    head_starts: Vec<u32>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Take {
    Qualifiers,
    Others,
    Everyone,
}

pub(crate) fn new_quiz(club: &mut Club, setup: &Setup) -> Result<()> {
    let id = club
        .games_mut()
        .create::<Quiz>(&setup.name, quiz::QuizTemplate::Standard.settings().for_new_game(&setup.settings)?)?;
    output::reply(&Created { id: id.0 })
}

pub(crate) fn new_round(club: &mut Club, Next { setup, from, take, groups, head_starts }: Next) -> Result<()> {
    let ids = club.contests_mut().create_next_round(&NextRound {
        settings: quiz::QuizTemplate::Standard.settings().for_new_game(&setup.settings)?,
        name: setup.name,
        sources: from.into_iter().map(GameId).collect(),
        take: match take {
            Take::Qualifiers => quiz::Take::Qualifiers,
            Take::Others => quiz::Take::Others,
            Take::Everyone => quiz::Take::Everyone,
        },
        groups,
        head_starts,
    })?;
    output::reply(&ids.into_iter().map(|id| Created { id: id.0 }).collect::<Vec<_>>())
}
