//! Commands to a game of any kind. Each replies with its story, once it is on disk.

use gyoji_club::rules::poker::{CorrectionPreview, Paying};
use gyoji_club::rules::{AnyCommand, CommandJson, Refusal, Slice, Story, Unreadable};
use gyoji_club::{Club, CommandOptions, Failure, GameId, ViewMoment};
use gyoji_host_macros::request;

use crate::caller::Caller;
use crate::faults::{self, Reply};
use crate::host::Host;
use crate::permissions::check_may_give;

/// Here and below, `moment` is that of the view from which the command was chosen.
#[request(Floor)]
fn play(
    host: &Host,
    caller: &Caller,
    game: GameId,
    command: CommandJson,
    despite_other_games: Option<bool>,
    despite_open_entries: Option<bool>,
    moment: Option<ViewMoment>,
) -> Reply<Story> {
    let options = CommandOptions {
        at: None,
        despite_other_games: despite_other_games.unwrap_or(false),
        despite_open_entries: despite_open_entries.unwrap_or(false),
    };
    commit(host, game, |club| {
        host.check_knows(*caller, club, game)?;
        let command = read(club, game, &command)?;
        check_may_give(*caller, &command)?;
        moment.map(|moment| club.games().check_still_meant(game, &command, moment)).transpose()?;
        club.games_mut().play(game, command, options).map_err(|failure| club.games().with_place(game, failure))
    })
}

#[request(Desk)]
fn register_stranger(
    host: &Host,
    game: GameId,
    name: String,
    paying: Option<Paying>,
    kind: Option<u8>,
    despite_other_games: bool,
) -> Reply<Story> {
    let options = entry_options(despite_other_games);
    commit(host, game, |club| match (paying, kind) {
        (Some(_), _) | (_, Some(_)) => club.games_mut().register_stranger_paying(game, &name, paying, kind, options),
        (None, None) => club.games_mut().register_stranger(game, &name, options),
    })
}

#[request(Desk)]
fn register_list(host: &Host, game: GameId, list: String, despite_other_games: bool) -> Reply<Story> {
    commit(host, game, |club| club.games_mut().register_list(game, &list, entry_options(despite_other_games)))
}

#[request(Floor)]
fn undo(host: &Host, caller: &Caller, game: GameId, moment: Option<ViewMoment>) -> Reply<Story> {
    commit(host, game, |club| {
        host.check_knows(*caller, club, game)?;
        if let Caller::Floor(_) = caller {
            club.games().check_own_step(game)?;
        }
        moment.map(|moment| club.games().check_same_step(game, moment)).transpose()?;
        club.games_mut().undo(game, None)
    })
}

#[request(Desk)]
fn redo(host: &Host, game: GameId, moment: Option<ViewMoment>) -> Reply<Story> {
    commit(host, game, |club| {
        moment.map(|moment| club.games().check_same_step(game, moment)).transpose()?;
        club.games_mut().redo(game, None)
    })
}

#[request(Desk)]
fn dismiss_gap(host: &Host, game: GameId) -> Reply<()> {
    host.change(|club| {
        club.games_mut().dismiss_gap(game);
        Ok(())
    })
}

#[request(Desk)]
fn preview(host: &Host, game: GameId, command: CommandJson, slice: Slice) -> Reply<CorrectionPreview> {
    host.read(|club| club.games().preview(game, read(club, game, &command)?, slice))
}

/// The desk's commands are checked by `tsc`, so one that cannot be read is a fault of the program.
pub(super) fn read(club: &Club, game: GameId, command: &CommandJson) -> Result<AnyCommand, Failure> {
    command.read_for(club.games().state(game, None)?.0).map_err(|unreadable| match unreadable {
        Unreadable::OpOfAnotherGame => Refusal::NotInThisGame.into(),
        // The detail could quote something that was typed, which must stay out of the log.
        Unreadable::UnknownOp | Unreadable::Malformed { .. } => {
            faults::internal(format!("unreadable {}", command.op)).failure
        }
    })
}

/// An entry that buys the last seat of a satellite ends it without a question.
fn entry_options(despite_other_games: bool) -> CommandOptions {
    CommandOptions { at: None, despite_other_games, despite_open_entries: true }
}

pub(super) fn commit(
    host: &Host,
    game: GameId,
    command: impl FnOnce(&mut Club) -> Result<u32, Failure>,
) -> Reply<Story> {
    host.change(|club| {
        let revision = command(club)?;
        club.games().story(game, revision)
    })
}
