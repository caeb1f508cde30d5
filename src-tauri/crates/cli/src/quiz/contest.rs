//! The `contest` commands, which name a contest by any of its rounds. Doc comments on them are the text of `--help`.

use clap::Subcommand;
use gyoji_club::rules::PlayerId;
use gyoji_club::rules::quiz::QuizStatus;
use gyoji_club::{self as club, Club, ContestChoice, ContestRound, Failure, GameId, Problem};
use serde::Serialize;

use super::{FormatName, ids};
use crate::error::Result;
use crate::output;

#[derive(Subcommand)]
pub(crate) enum Contest {
    /// List the rounds of this round's contest
    Show { id: u32 },
    /// Name this round's contest, and make one if it is in none
    Name { id: u32, name: String },
    /// Put this round, and any others of its contest, into the contest of another
    Join { id: u32, other: u32 },
    /// Move a player from this group to another of the same round
    Move { id: u32, player: u32, to: u32 },
}

#[derive(Serialize)]
struct Shown {
    name: Option<String>,
    rounds: Vec<Round>,
}

#[derive(Serialize)]
struct Round {
    id: u32,
    name: String,
    format: FormatName,
    status: QuizStatus,
    from: Vec<u32>,
    players: Vec<u32>,
    qualified: Vec<u32>,
    field_change: Option<FieldChange>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum FieldChange {
    Reopened { round: String },
    Changed { leave: Vec<u32>, join: Vec<u32> },
}

pub(crate) fn execute(club: &mut Club, command: Contest) -> Result<()> {
    match command {
        Contest::Show { id } => {
            let contest = club.contests().of_round(GameId(id))?;
            let rounds = contest.rounds.into_iter().map(Into::into).collect();
            output::reply(&Shown { name: contest.name.map(|it| it.name), rounds })
        }
        Contest::Name { id, name } => Ok(match club.contests().of_round(GameId(id))?.name {
            Some(contest) => club.contests_mut().rename(contest.id, &name),
            None => club.contests_mut().join(GameId(id), ContestChoice::New { name }),
        }?),
        Contest::Move { id, player, to } => {
            let moved = club.games_mut().move_to_group(GameId(id), PlayerId(player), GameId(to));
            Ok(moved.map_err(|failure| club.explain(failure))?)
        }
        Contest::Join { id, other } => {
            let contest =
                club.contests().of_round(GameId(other))?.name.ok_or(Failure::from(Problem::UnknownContest))?;
            Ok(club.contests_mut().join(GameId(id), ContestChoice::Existing { id: contest.id })?)
        }
    }
}

impl From<ContestRound> for Round {
    fn from(round: ContestRound) -> Self {
        Self {
            id: round.id.0,
            name: round.name,
            format: FormatName(round.listing.format),
            status: round.listing.status,
            from: round.sources.iter().map(|id| id.0).collect(),
            players: round.listing.players.iter().map(|id| id.0).collect(),
            qualified: ids(&round.qualifiers),
            field_change: round.field_change.map(Into::into),
        }
    }
}

impl From<club::FieldChange> for FieldChange {
    fn from(change: club::FieldChange) -> Self {
        match change {
            club::FieldChange::Reopened { round } => Self::Reopened { round },
            club::FieldChange::Changed { leave, join, .. } => Self::Changed { leave: ids(&leave), join: ids(&join) },
        }
    }
}
