//! The `players` commands that are about one player. Each prints that player as they then are.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use gyoji_club::rules::{Currency, PlayerId};
use gyoji_club::{
    Balance, CareerFilter, CareerGame, Club, GamesPlayed, Member, PlayerDetails, Presence, read_portrait,
};
use serde::Serialize;

use crate::error::Result;
use crate::paging::try_every_row;
use crate::timestamp::Timestamp;
use crate::{backups, output};

#[derive(Subcommand)]
pub(crate) enum OnePlayer {
    /// Show a player's details, games and ledger
    Show { player: u32 },
    /// Change a player's name, details or picture. What is left out stays as it is
    Edit(Edit),
    /// Make two records one person, unless both are in one game
    Merge {
        duplicate: u32,
        /// The record whose name is kept
        #[arg(long, value_name = "PLAYER")]
        into: u32,
    },
    /// Make a merged record a player of its own again
    Separate { player: u32 },
    /// Leave a player out of lists and searches. Results keep them
    Archive { player: u32 },
    /// Bring an archived player back
    Unarchive { player: u32 },
    /// Erase a player's personal details for good, also from the backups. Results keep their shape
    Erase { player: u32 },
}

#[derive(Args)]
pub(crate) struct Edit {
    player: u32,
    #[arg(long, allow_hyphen_values = true)]
    name: Option<String>,
    #[arg(long, allow_hyphen_values = true)]
    reading: Option<String>,
    #[arg(long, allow_hyphen_values = true)]
    affiliation: Option<String>,
    #[arg(long, allow_hyphen_values = true)]
    note: Option<String>,
    /// Once for each tag, in place of those they have. An empty one leaves none
    #[arg(long = "tag", value_name = "TAG", allow_hyphen_values = true)]
    tags: Option<Vec<String>>,
    /// A PNG, JPEG or WebP file
    #[arg(long, value_name = "FILE")]
    picture: Option<PathBuf>,
    /// Remove their picture
    #[arg(long, conflicts_with = "picture")]
    no_picture: bool,
}

#[derive(Serialize)]
struct Shown {
    id: u32,
    name: String,
    reading: String,
    affiliation: String,
    note: String,
    tags: Vec<String>,
    has_picture: bool,
    status: &'static str,
    merged: Vec<Merged>,
    mtt: Played,
    sng: Played,
    quiz: Played,
    knockouts: u32,
    shown_rating: Option<i64>,
    ledger: Vec<Total>,
    games: Vec<Game>,
}

#[derive(Serialize)]
struct Merged {
    id: u32,
    name: String,
}

#[derive(Serialize)]
struct Played {
    games: u32,
    wins: u32,
    best_place: Option<u32>,
}

#[derive(Serialize)]
struct Total {
    currency: Currency,
    games: u32,
    paid: i64,
    won: i64,
    net: i64,
}

#[derive(Serialize)]
struct Game {
    id: u32,
    name: String,
    kind: &'static str,
    started_at: Timestamp,
    place: Option<u32>,
    players: u32,
    currency: Currency,
    paid: i64,
    won: i64,
}

pub(crate) fn execute(club: &mut Club, command: OnePlayer) -> Result<()> {
    let player = match command {
        OnePlayer::Show { player } => player,
        OnePlayer::Edit(changes) => edit(club, changes)?,
        OnePlayer::Merge { duplicate, into } => {
            club.players_mut().merge(PlayerId(duplicate), PlayerId(into)).map(|()| into)?
        }
        OnePlayer::Separate { player } => club.players_mut().separate(PlayerId(player)).map(|()| player)?,
        OnePlayer::Archive { player } => club.players_mut().set_archived(PlayerId(player), true).map(|()| player)?,
        OnePlayer::Unarchive { player } => club.players_mut().set_archived(PlayerId(player), false).map(|()| player)?,
        OnePlayer::Erase { player } => {
            club.players_mut().erase(PlayerId(player))?;
            backups::finish_erasing(&club.backups()).map(|()| player)?
        }
    };
    show(club, PlayerId(player))
}

fn edit(club: &mut Club, changes: Edit) -> Result<u32> {
    let id = PlayerId(changes.player);
    let old = club.players().career(id)?.member.details;
    // First, so that a file that is no picture changes nothing.
    let picture = changes.picture.as_deref().map(read_portrait).transpose()?;
    let details = PlayerDetails {
        name: changes.name.unwrap_or(old.name),
        reading: changes.reading.unwrap_or(old.reading),
        affiliation: changes.affiliation.unwrap_or(old.affiliation),
        note: changes.note.unwrap_or(old.note),
        tags: changes.tags.unwrap_or(old.tags),
    };
    club.players_mut().edit(id, &details)?;
    if picture.is_some() || changes.no_picture {
        club.players_mut().set_picture(id, picture.as_ref())?;
    }
    Ok(id.0)
}

fn show(club: &Club, id: PlayerId) -> Result<()> {
    let career = club.players().career(id)?;
    let Member { person, details, picture, presence } = career.member;
    let knockouts = career.tournaments.knockouts;
    let played = |GamesPlayed { games, wins, best_place, .. }| Played { games, wins, best_place };
    let total =
        |Balance { currency, games, paid, won, net }| Total { currency, games, paid: paid.0, won: won.0, net: net.0 };
    let game = |game: CareerGame| Game {
        id: game.game.0,
        name: game.name,
        kind: if game.is_sit_and_go { "sng" } else { "mtt" },
        started_at: Timestamp(game.started_at),
        place: game.place,
        players: game.players,
        currency: game.balance.currency,
        paid: game.paid.0,
        won: game.won.0,
    };
    output::reply(&Shown {
        id: person.id.0,
        name: details.name,
        reading: details.reading,
        affiliation: details.affiliation,
        note: details.note,
        tags: details.tags,
        has_picture: picture.is_some(),
        status: match presence {
            Presence::Active => "active",
            Presence::Archived => "archived",
            Presence::Erased => "erased",
        },
        merged: career.merged.into_iter().map(|record| Merged { id: record.id.0, name: record.details.name }).collect(),
        mtt: played(career.tournaments),
        sng: played(career.sit_and_gos),
        quiz: played(career.quiz_rounds),
        knockouts,
        shown_rating: career.rank.map(|rank| rank.shown),
        ledger: career.balances.into_iter().map(total).collect(),
        games: try_every_row(|slice| club.players().career_games(id, CareerFilter::All, slice))?
            .into_iter()
            .map(game)
            .collect(),
    })
}
