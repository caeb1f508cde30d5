//! The `new quiz` and `new round` commands. Doc comments on their arguments are the text of `--help`.

use clap::{Args, ValueEnum};
use gyoji_club::rules::PlayerId;
use gyoji_club::rules::quiz;
use gyoji_club::rules::quiz::Quiz;
use gyoji_club::{Club, Course, GameId, NextRound};
use serde::{Deserialize, Serialize};

use crate::error::{Fault, Result};
use crate::games::Created;
use crate::json::{self, Object};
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
    /// Deal the groups 1, 2, 3, 1, 2, 3 instead
    #[arg(long)]
    in_turn: bool,
    /// A group that players choose, such as '{"name":"Up-down","places":5,"settings":{"format":"up_down"}}'
    #[arg(long = "course", value_name = "JSON", conflicts_with_all = ["groups", "in_turn"])]
    courses: Vec<String>,
    /// A player's courses, the most wanted first, such as 7=2,1
    #[arg(long = "prefer", value_name = "PLAYER=COURSES", value_parser = preference, requires = "courses")]
    preferences: Vec<(PlayerId, Vec<u32>)>,
}

#[derive(Serialize, Deserialize)]
struct GivenCourse {
    name: String,
    places: u32,
    /// Changes to those of `--settings`.
    #[serde(default)]
    settings: Object,
}

fn preference(text: &str) -> std::result::Result<(PlayerId, Vec<u32>), &'static str> {
    let read = |(player, courses): (&str, &str)| {
        Some((
            PlayerId(player.parse().ok()?),
            courses.split(',').map(|course| course.parse().ok()).collect::<Option<_>>()?,
        ))
    };
    text.split_once('=').and_then(read).ok_or("expected a player's id, `=`, and the numbers of courses between commas")
}

fn course(text: &str, shared: &quiz::Settings) -> std::result::Result<Course, String> {
    let GivenCourse { name, places, settings } = json::read(&json::parse_object::<Object>(text)?.into())?;
    Ok(Course { name, places, settings: shared.changed(settings)? })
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

pub(crate) fn new_round(club: &mut Club, next: Next) -> Result<()> {
    let Next { setup, from, take, groups, head_starts, in_turn, courses, preferences } = next;
    let settings = quiz::QuizTemplate::Standard.settings().for_new_game(&setup.settings)?;
    let courses =
        courses.iter().map(|text| course(text, &settings).map_err(|detail| Fault::MalformedSettings { detail }));
    let ids = club.contests_mut().create_next_round(&NextRound {
        courses: courses.collect::<std::result::Result<_, _>>()?,
        preferences,
        dealing: if in_turn { quiz::Dealing::InTurn } else { quiz::Dealing::Snake },
        take: match take {
            Take::Qualifiers => quiz::Take::Qualifiers,
            Take::Others => quiz::Take::Others,
            Take::Everyone => quiz::Take::Everyone,
        },
        groups,
        head_starts,
        ..NextRound::new(&setup.name, settings, from.into_iter().map(GameId).collect())
    })?;
    output::reply(&ids.into_iter().map(|id| Created { id: id.0 }).collect::<Vec<_>>())
}
